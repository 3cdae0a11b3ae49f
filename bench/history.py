"""A long history for a class, to time its reports with."""

import json
from collections.abc import Iterable
from datetime import timedelta
from random import Random
from time import process_time
from typing import Any

from django.db import connection
from django.utils import timezone

from classrooms.models import Attempt, Student
from classrooms.reports import queue, services
from games.engine.misspellings import misspellings
from words.blends import FAMILIES
from words.lexicon import standard_lexicon

DAYS = 280
MISSED = 0.2
_BLENDS = tuple(blend for family in FAMILIES.values() for blend in family)


def create_attempts(student: Student, count: int) -> None:
    """Store a school year of attempts at all four tasks, on familiar words of up to six letters."""
    rng, start = Random(student.pk), timezone.now() - timedelta(days=DAYS)
    words = sorted(word for word in standard_lexicon().familiar if len(word) <= 6)
    blended = [word for word in words if word.startswith(_BLENDS)]
    tasks, stored_time = Attempt.Task.values, connection.ops.adapt_datetimefield_value

    def one(number: int) -> dict[str, Any]:
        task = rng.choice(tasks)
        is_blend = task.startswith("blend")
        word = written = rng.choice(blended if is_blend else words)
        if rng.random() < MISSED:
            written = rng.choice([word[:-1], *misspellings(word)])
        own = task == Attempt.Task.SPELLING
        return {
            "student_id": student.pk,
            "made_at": stored_time(start + timedelta(days=DAYS * number / count)),
            "task": task,
            "outcome": "right" if written == word else "wrong",
            "written": written,
            "intended": word,
            "intent": ("assumed" if written == word else "confirmed") if own else "known",
            "laid": str(list(range(rng.randrange(len(written) or 1) if own else 0, len(written)))),
            "choices": json.dumps(list("abcdefghij") if own else []),
            "blend": word[:2] if is_blend else "",
            "finished": True,
            "first_try": True,
            "aided": False,
            "rare": False,
            "struck": False,
            "session_struck": False,
            "practice": False,
            "vouched": False,
            "bonus": False,
            "given": "",
            "placement": False,
            "follow_up": False,
            "session_id": number // 20,
            "sitting": number // 20,
            "origin": f"{student.pk}:{number}",
        }

    # The ORM would take minutes to write 600,000 rows.
    defaults = {
        field.attname: field.get_db_prep_save(field.get_default(), connection)
        for field in Attempt._meta.concrete_fields
        if not field.primary_key
    }
    rows = [defaults | one(number) for number in range(count)]
    columns, places = ", ".join(rows[0]), ", ".join(["%s"] * len(rows[0]))
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {Attempt._meta.db_table} ({columns}) VALUES ({places})",
            [tuple(row.values()) for row in rows],
        )


def seconds_to_build(students: Iterable[Student]) -> float:
    """Return the processor time that these students' reports take to build."""
    queue.queue_reports(student.pk for student in students)
    began = process_time()
    services.build_pending_reports()
    return process_time() - began
