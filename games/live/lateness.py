"""How late timers have rung: from the end of a deadline's grace to the change that it made."""

from datetime import datetime, timedelta
from math import ceil

from games.models import GameEvent

_MILLISECOND = timedelta(milliseconds=1)


def milliseconds_since(moment: datetime) -> list[float]:
    """One figure for each timer, the least first."""
    rung = GameEvent.objects.filter(late__isnull=False, at__gte=moment).order_by("late")
    return [(late or timedelta()) / _MILLISECOND for late in rung.values_list("late", flat=True)]


def percentile(ascending: list[float], percent: float) -> float | None:
    return ascending[ceil(len(ascending) * percent / 100) - 1] if ascending else None
