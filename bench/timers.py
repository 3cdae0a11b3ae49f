"""Which part of the server ended each phase that ran out of time, and how late."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from celery import current_task

from games.models import GameEvent

SWEEP = "sweep"


@dataclass(frozen=True)
class Expiries:
    late_ms: list[float]  # in ascending order
    ended_by: Counter[str]  # "task", "sweep" or "web", which is the watchdog or a request


def mark_sweeps_event(instance: GameEvent, **_: Any) -> None:
    """Give the sweep's new events their own cause, since the site gives them a timer task's."""
    is_timers = instance.pk is None and instance.cause == GameEvent.Cause.TIMER
    if is_timers and current_task and SWEEP in current_task.name:
        instance.cause = SWEEP


def expiries_since(moment: datetime) -> Expiries:
    events = GameEvent.objects.filter(late__isnull=False, at__gte=moment).order_by("late")
    rows = list(events.values_list("late", "cause"))
    names: dict[str, str] = {GameEvent.Cause.TIMER: "task", SWEEP: SWEEP}
    return Expiries(
        [1000 * late.total_seconds() for late, _ in rows if late is not None],
        Counter(names.get(cause, "web") for _, cause in rows),
    )
