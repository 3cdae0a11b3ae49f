"""Change by week. A week starts on Monday, in the school's time zone."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import lru_cache
from itertools import groupby

from msgspec import Struct

from classrooms.reports.evidence import RIGHT, Row
from classrooms.reports.standings import Standing
from classrooms.reports.statuses import Status, Strand
from words.skills import SKILLS


class Moved(Struct, frozen=True):
    code: str
    strand: Strand
    status: Status

    @property
    def title(self) -> str:
        return SKILLS[self.code].title


class Week(Struct, frozen=True):
    start: date
    spelled: int  # the words that count
    spelled_right: int
    built: int  # the tries at a blend that count, with questions and missed chances
    built_right: int
    words_so_far: int  # different words made rightly, up to its end
    secure: int  # skills measured as secure at its end, in both strands
    moved: tuple[Moved, ...]  # the skills that ended it with another status than they began it

    @property
    def end(self) -> date:
        return self.start + timedelta(days=6)


@lru_cache(maxsize=1024)
def monday_of(day: date) -> date:
    return day - timedelta(days=day.weekday())


def weeks_of(rows: Iterable[Row], standings: Sequence[Standing]) -> tuple[Week, ...]:
    """Summarize each week that has an attempt. The rows are the oldest first."""
    reached: dict[date, dict[tuple[str, Strand], Status]] = {}
    for standing in standings:
        for change in standing.changes:
            in_week = reached.setdefault(monday_of(change.day), {})
            in_week[standing.code, standing.strand] = change.status
    statuses: dict[tuple[str, Strand], Status] = {}
    words: set[str] = set()
    weeks = []
    for start, group in groupby(rows, key=lambda row: monday_of(row.day)):
        outcomes: dict[Strand, list[str]] = {strand: [] for strand in Strand}
        for row in group:
            if not row.left_out:
                outcomes[row.strand].append(row.outcome)
            if row.outcome == RIGHT and not row.is_lucky:
                words.add(row.written)
        now = reached.get(start, {})
        moved = tuple(Moved(*key, new) for key, new in now.items() if statuses.get(key) is not new)
        statuses.update(now)
        spelled, built = outcomes[Strand.SPELLING], outcomes[Strand.BUILDING]
        weeks.append(
            Week(
                start=start,
                spelled=len(spelled),
                spelled_right=spelled.count(RIGHT),
                built=len(built),
                built_right=built.count(RIGHT),
                words_so_far=len(words),
                secure=list(statuses.values()).count(Status.SECURE),
                moved=moved,
            )
        )
    return tuple(weeks)
