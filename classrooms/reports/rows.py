"""Reading attempts as the learner model's rows."""

import json
from functools import lru_cache

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from classrooms.models import Attempt
from classrooms.reports.learner import Row


def rows_of(attempts: QuerySet[Attempt]) -> list[Row]:
    """Return a row for each attempt, in the queryset's order."""
    # `laid` is read as text, since the same few lists of places come again and again.
    stored = attempts.values_list("made_at", Cast("laid", TextField()), *Row.__struct_fields__[2:])
    zone = timezone.get_default_timezone()
    return [Row(each[0].astimezone(zone).date(), _places(each[1]), *each[2:]) for each in stored]


@lru_cache(maxsize=1024)
def _places(laid: str) -> tuple[int, ...]:
    return tuple(json.loads(laid))
