"""Reading from a student's report what they should practice, and what they are not ready for."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, field
from enum import IntEnum
from math import inf

from classrooms.reports.learner import Focus, Learner, Reason, Status, Strand
from classrooms.reports.learner.steps import PARTS, STEPS, is_strand, rank_of
from classrooms.reports.learner.thresholds import WELL_BELOW
from words.skills import SKILLS

# Where each grade begins, from kindergarten, for a student of whom nothing is known.
_USUAL_LEVELS = tuple(map(rank_of, ("short-vowel", "digraph", "long-vowel", "other-vowel")))


class Urgency(IntEnum):
    NONE = 0
    NEXT = 1  # nothing is missed, and it suits the student's level
    WATCH = 2  # missed at times
    NEED = 3


@dataclass(frozen=True)
class Needs:
    """The skills that one student should practice."""

    wanted: Mapping[str, Urgency] = field(default_factory=dict)  # the most pressing first
    missed: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each skill's patterns
    secure: Set[str] = frozenset()
    level: int = 0  # the rank at which they work
    ceiling: float = inf  # the rank of their first unmet step

    def urgency(self, skill: str) -> Urgency:
        return self.wanted.get(skill, Urgency.NONE)

    def can_reach(self, skill: str) -> bool:
        return rank_of(skill) <= self.ceiling

    def is_near(self, skill: str) -> bool:
        """Say whether a skill is at their level, or not far below it."""
        return 0 <= self.level - rank_of(skill) <= WELL_BELOW


def needs_of(learner: Learner, grade: int) -> Needs:
    """Return a student's needs. The class's grade counts only while nothing is known of them."""
    open_to_them = [
        code
        for code in SKILLS
        if learner.is_in_reach(code) and learner.standing(code).status is not Status.NOT_TAUGHT
    ]
    level = _level(learner, open_to_them, grade)
    wanted: dict[str, Urgency] = {}
    missed: dict[str, tuple[str, ...]] = {}
    for focus, urgency in _focuses(learner):
        for code in _skills_in(focus, learner):
            if code in open_to_them and code not in wanted:
                wanted[code], missed[code] = urgency, _missed_patterns(code, focus, learner)
    secure = {code for code in open_to_them if learner.standing(code).status is Status.SECURE}
    # Then the rest of their level, and down from it. What is well below it is known.
    at_level = [code for code in open_to_them if level - 1 <= rank_of(code) <= level]
    for code in sorted(at_level, key=lambda code: -rank_of(code)):
        if code not in secure and not is_strand(code):
            wanted.setdefault(code, Urgency.NEXT)
    return Needs(wanted, missed, secure, level, learner.ceiling)


def usual_level(grade: int) -> int:
    """Return the rank at which a grade begins."""
    return _USUAL_LEVELS[min(grade, len(_USUAL_LEVELS) - 1)]


def _level(learner: Learner, skills: list[str], grade: int) -> int:
    level = usual_level(grade) if learner.level is None else learner.level
    ranks = (rank_of(code) for code in skills if not is_strand(code))
    return min(level, max(ranks, default=level))


def _focuses(learner: Learner) -> Iterator[tuple[Focus, Urgency]]:
    if learner.start and learner.reason is not Reason.NEED:
        yield learner.start, Urgency.NEXT if learner.reason is Reason.NEXT else Urgency.WATCH
    yield from ((focus, Urgency.NEED) for focus in learner.needs)
    for focus in learner.watch:
        # One slip far below a child's level must not bring back the easiest words.
        if len(focus.misses) != 1 or rank_of(focus.skill) > learner.known_to:
            yield focus, Urgency.WATCH


def _skills_in(focus: Focus, learner: Learner) -> list[str]:
    """Return the focus's skill. Where it is a whole step, the others that are missed follow."""
    others = PARTS[focus.codes[0]] if focus.codes[0] in STEPS else ()
    return [focus.skill, *(code for code in others if learner.standing(code).status.is_concern)]


def _missed_patterns(skill: str, focus: Focus, learner: Learner) -> tuple[str, ...]:
    """Return the skill's patterns that the focus names, or else those that were lately missed."""
    patterns = PARTS[skill]
    if named := tuple(code for code in focus.codes if code in patterns):
        return named
    return tuple(
        code
        for code in patterns
        if any(learner.standing(code, strand).status.is_concern for strand in Strand)
    )
