"""What students have begun and finished in Today. It is read from their sittings."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from django.db.models import F, OuterRef, Subquery
from django.utils import timezone

from games.catalog import CATALOG
from games.engine.activity import AnyActivity
from games.models import GameSession, Sitting


@dataclass
class Work:
    """One student's time at one table of Today, in one or more sittings."""

    student_id: int
    day: date
    step: int | None  # None for a game that they chose freely
    activity: AnyActivity
    table_id: int
    session_id: int
    sitting_ids: list[int] = field(default_factory=list)
    is_done: bool = False  # they played it to its end
    is_waiting: bool = False  # it is unfinished, and they were the last to sit there


def work_of(student_ids: Iterable[int], first: date, last: date) -> list[Work]:
    """Return what these students did from the first day to the last, in order, in one query."""
    later = Sitting.objects.filter(
        table=OuterRef("table"), kind=Sitting.Kind.STUDENT, pk__gt=OuterRef("pk")
    )
    sittings = Sitting.objects.filter(
        student__in=student_ids,
        started_at__gte=start_of(first),
        started_at__lt=start_of(last + timedelta(days=1)),
        table__session__mode=GameSession.Mode.SOLO,
    ).annotate(
        next_at=Subquery(later.order_by("pk").values("started_at")[:1]),
        step=F("table__step"),
        code=F("table__game"),
        session_id=F("table__session"),
        closed_at=F("table__session__ended_at"),
        finished_at=F("table__games__finished_at"),  # a solo table has one game
        broken=F("table__games__broken"),
    )
    found: dict[tuple[int, int], Work] = {}
    for each in sittings.order_by("pk"):
        student_id, day = each.student_id or 0, timezone.localdate(each.started_at)
        work = found.setdefault(
            (student_id, each.table_id),
            Work(student_id, day, each.step, CATALOG[each.code], each.table_id, each.session_id),
        )
        work.sitting_ids.append(each.pk)
        work.is_waiting = each.finished_at is None and each.next_at is None
        # Closing a session ends its games too, but nobody has finished those.
        if each.finished_at not in (None, each.closed_at) and not each.broken:
            was_there = each.next_at is None or each.finished_at < each.next_at
            work.is_done |= was_there and each.started_at <= each.finished_at
    return list(found.values())


def by_step(work: Iterable[Work]) -> dict[int, Work]:
    """Return the work that stands for each step of one day: a finished one, else the latest."""
    steps = {each.step: each for each in sorted(work, key=lambda each: each.is_done) if each.step}
    return dict(sorted(steps.items()))


def start_of(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, time.min))
