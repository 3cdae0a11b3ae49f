"""What an attempt is evidence of, if anything."""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from classrooms.models import Attempt
from classrooms.reports.learner import Row as Row
from classrooms.reports.rows import rows_of as rows_of
from classrooms.reports.statuses import Strand
from words.features import Mark, Note, explain
from words.skills import skill_of_blend

# As plain text, since looking a member up costs more than the comparison that it is for.
SPELLING, DICTATION = Attempt.Task.SPELLING.value, Attempt.Task.DICTATION.value
BUILDING, QUESTION = Attempt.Task.BLEND_BUILDING.value, Attempt.Task.BLEND_QUESTION.value
RIGHT, WRONG = Attempt.Outcome.RIGHT.value, Attempt.Outcome.WRONG.value
PASSED_OVER = Attempt.Outcome.PASSED_OVER.value

# With room for all the spellings of a class's year, since each report goes through them again.
_analysis = lru_cache(maxsize=32768)(explain)


class Finding(Struct, frozen=True, gc=False):
    """One try at one skill. A word is never two tries at it, so one slip is one miss."""

    skill: str
    right: bool
    patterns: tuple[tuple[str, bool], ...]

    @property
    def pattern(self) -> str:
        """The first that was missed, or else the first."""
        return min(self.patterns, key=lambda each: each[1])[0]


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
