"""What an attempt is evidence of, if anything."""

import json
from collections.abc import Iterable
from datetime import date
from functools import lru_cache

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast
from django.utils import timezone
from msgspec import Struct

from classrooms.models import Attempt
from classrooms.reports.statuses import Strand
from words.features import Mark, Note, explain
from words.skills import skill_of_blend

# As plain text, since looking a member up costs more than the comparison that it is for.
SPELLING, DICTATION = Attempt.Task.SPELLING.value, Attempt.Task.DICTATION.value
BUILDING, QUESTION = Attempt.Task.BLEND_BUILDING.value, Attempt.Task.BLEND_QUESTION.value
RIGHT, WRONG = Attempt.Outcome.RIGHT.value, Attempt.Outcome.WRONG.value
PASSED_OVER = Attempt.Outcome.PASSED_OVER.value

STRAND_OF_TASK = {
    SPELLING: Strand.SPELLING,
    DICTATION: Strand.SPELLING,
    BUILDING: Strand.BUILDING,
    QUESTION: Strand.BUILDING,
}
_SAID = frozenset({Attempt.Intent.KNOWN, Attempt.Intent.CONFIRMED, Attempt.Intent.CORRECTED})

# With room for all the spellings of a class's year, since each report goes through them again.
_analysis = lru_cache(maxsize=32768)(explain)


class Row(Struct, gc=False):
    """An attempt, light enough to read by the hundred thousand."""

    day: date  # in the school's time zone
    laid: tuple[int, ...]
    pk: int
    student_id: int
    task: str
    outcome: str
    written: str
    intended: str
    intent: str
    blend: str
    finished: bool
    first_try: bool
    aided: bool
    rare: bool
    struck: bool
    session_struck: bool
    session_id: int

    @property
    def strand(self) -> Strand:
        return STRAND_OF_TASK[self.task]

    @property
    def is_lucky(self) -> bool:
        """A rare word that the child hit upon. Dictated, "wen" for when is a plain miss."""
        return self.rare and self.outcome == RIGHT and self.task != DICTATION

    @property
    def left_out(self) -> str:
        """Why it counts for nothing, for a teacher; "" if it counts."""
        if self.struck or self.session_struck:
            return "struck" if self.struck else "its session is struck"
        if not self.finished:
            return "time ran out"
        if self.aided:
            return "with help"
        if not self.first_try:
            return "not the first try"
        return "a rare word" if self.is_lucky else ""

    @property
    def meant(self) -> str:
        """The word meant; "" if it is unknown or only guessed."""
        if self.outcome == RIGHT:
            return self.written
        return self.intended if self.intent in _SAID else ""


class Finding(Struct, frozen=True, gc=False):
    """One try at one skill. A word is never two tries at it, so one slip is one miss."""

    skill: str
    right: bool
    patterns: tuple[tuple[str, bool], ...]

    @property
    def pattern(self) -> str:
        """The first that was missed, or else the first."""
        return min(self.patterns, key=lambda each: each[1])[0]


def rows_of(attempts: QuerySet[Attempt]) -> list[Row]:
    # `laid` is read as text, since the same few lists of places come again and again.
    stored = attempts.values_list("made_at", Cast("laid", TextField()), *Row.__struct_fields__[2:])
    zone = timezone.get_default_timezone()
    return [Row(each[0].astimezone(zone).date(), _places(each[1]), *each[2:]) for each in stored]


@lru_cache(maxsize=1024)
def _places(laid: str) -> tuple[int, ...]:
    return tuple(json.loads(laid))


def findings(row: Row) -> tuple[Finding, ...]:
    """What the try shows, supposing that it counts."""
    if row.task in (BUILDING, QUESTION):
        return _building(row.blend, row.outcome == RIGHT)
    if row.task == DICTATION or len(row.laid) == len(row.written):
        return _whole_word(row.written, row.meant)
    return _by_skill(mark for mark in _analysis(row.written, row.meant).marks if _is_own(mark, row))


def notes(row: Row) -> tuple[Note, ...]:
    if row.outcome != WRONG or row.strand is Strand.BUILDING:
        return ()
    analysis = _analysis(row.written, row.meant)
    is_own = any(mark.excused and _is_own(mark, row) for mark in analysis.marks)
    return analysis.notes if is_own or row.task == DICTATION else ()


def _is_own(mark: Mark, row: Row) -> bool:
    return not set(mark.places).isdisjoint(row.laid)


@lru_cache(maxsize=256)
def _building(blend: str, right: bool) -> tuple[Finding, ...]:
    return (Finding(skill_of_blend(blend), right, ((blend, right),)),)


@lru_cache(maxsize=16384)
def _whole_word(written: str, meant: str) -> tuple[Finding, ...]:
    return _by_skill(_analysis(written, meant).marks)


def _by_skill(marks: Iterable[Mark]) -> tuple[Finding, ...]:
    by_skill: dict[str, dict[str, bool]] = {}
    for mark in marks:
        if not mark.excused:
            patterns = by_skill.setdefault(mark.skill, {})
            patterns[mark.pattern] = patterns.get(mark.pattern, True) and mark.right
    return tuple(
        Finding(skill, all(patterns.values()), tuple(patterns.items()))
        for skill, patterns in by_skill.items()
    )
