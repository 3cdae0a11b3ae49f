"""What `measure` gives and a report stores. Its size is bounded, however long the history.

It is stored as JSON, so a new field needs a default. Each part of a Measure can be decoded alone.
"""

from bisect import bisect_right
from collections.abc import Sequence
from datetime import date
from enum import StrEnum

from msgspec import Struct

from classrooms.reports.learner.statuses import Miss, Status
from classrooms.reports.learner.steps import title_of


class Direction(StrEnum):
    SLIPPED = "slipped"
    STUCK = "stuck"
    IMPROVING = "improving"


class Trend(Struct, frozen=True, array_like=True):
    direction: Direction
    since: date


class Count(Struct, frozen=True, array_like=True):
    right: int = 0
    attempts: int = 0

    @property
    def missed(self) -> int:
        return self.attempts - self.right


class Standing(Struct, frozen=True, omit_defaults=True):
    """Where a child stands on one step, skill or pattern."""

    code: str
    status: Status = Status.TOO_FEW
    recent: Count = Count()  # the attempts that the status rests on
    from_play: bool = False  # those are the child's own words or cards, and not dictated ones
    last_day: date | None = None  # of those attempts
    trend: Trend | None = None
    recovering: bool = False  # it was a need, and has not been secure since
    misses: tuple[Miss, ...] = ()  # behind a watch or a need, the newest first
    # Set by `judge`, and never stored:
    measured: Status | None = None  # what the attempts say, if the teacher's judgment differs
    overruled: bool = False
    known: bool = False  # taken as known, since it lies well below the child's level

    @property
    def title(self) -> str:
        return title_of(self.code)


class Flag(Struct, frozen=True):
    """A session whose answers do not look like real attempts."""

    session_id: int
    day: date
    counted: bool  # the teacher said that they are
    examples: tuple[Miss, ...]  # for the teacher alone


class Overview(Struct, frozen=True):
    """All that `judge` and a class's pages need."""

    as_of: date
    spelling: tuple[Standing, ...] = ()  # each step, skill and blend tried, and patterns missed
    building: tuple[Standing, ...] = ()  # each skill and pattern met on a card
    words: Count = Count()  # the latest dictated words; only a wholly right one is right
    unexplained: int = 0  # of those, the wrong ones in which no pattern is wrong
    flags: tuple[Flag, ...] = ()  # the newest first
    last_day: date | None = None  # of any attempt that is not struck or doubtful


class Score(Struct, frozen=True, array_like=True):
    """One check, for a gradebook: "5 of 10, 5 not answered"."""

    session_id: int
    day: date
    right: int
    asked: int
    unanswered: int
    doubtful: bool  # and not counted, so it is no score to show
    placement: bool = False  # so `asked` differs from child to child


class Term(Struct, frozen=True):
    name: str
    first: date
    last: date


class TermEnd(Struct, frozen=True):
    """The statuses at a term's end, or so far if it has not ended, from all attempts until then."""

    term: Term
    statuses: dict[str, Status]  # of each step, skill and blend that had one


class Change(Struct, frozen=True, array_like=True):
    day: date
    status: Status


class Month(Struct, frozen=True, array_like=True):
    first: date
    dictated: Count
    chosen: Count  # in words of the child's own choosing
    built: Count  # with cards


class History(Struct, frozen=True, omit_defaults=True):
    """The last year of one step, skill or blend, with the child's own words, the newest first."""

    changes: tuple[Change, ...] = ()  # oldest first; the first may be older than a year
    months: tuple[Month, ...] = ()  # oldest first; only those with an attempt
    words: tuple[str, ...] = ()  # spelled wholly right
    misses: tuple[Miss, ...] = ()  # in which this was what was wrong
    built: tuple[str, ...] = ()
    built_misses: tuple[Miss, ...] = ()

    def status_on(self, day: date) -> Status:
        return status_on(self.changes, day)


class ThenAndNow(Struct, frozen=True):
    """A miss, and a later dictated word with the same pattern right: the same word, if any was."""

    skill: str
    then: Miss
    now: str
    day: date


class Remark(Struct, frozen=True):
    code: str  # of a words.features.Note
    sentence: str
    misses: tuple[Miss, ...]


class Detail(Struct, frozen=True):
    """What one child's pages need besides. Lists have the newest first."""

    histories: dict[str, History] = {}
    pairs: tuple[ThenAndNow, ...] = ()  # one for a skill at most; those of one word come first
    misses: tuple[Miss, ...] = ()  # every kind, whether or not the word meant is known
    unexplained: tuple[Miss, ...] = ()
    unanswered: tuple[str, ...] = ()  # in the latest check
    words_made: tuple[str, ...] = ()
    words_made_count: int = 0  # of all time, where the list is cut short
    remarks: tuple[Remark, ...] = ()


class Measure(Struct, frozen=True):
    overview: Overview
    checks: tuple[Score, ...]  # oldest first
    terms: tuple[TermEnd, ...]  # oldest first
    detail: Detail


def status_on(changes: Sequence[Change], day: date) -> Status:
    passed = bisect_right(changes, day, key=lambda change: change.day)
    return changes[passed - 1].status if passed else Status.TOO_FEW
