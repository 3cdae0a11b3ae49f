"""Lay the teacher's overrules and not-yet-taught marks over what was measured."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from enum import StrEnum

from msgspec.structs import replace

from classrooms.reports.learner.statuses import Status, of_counts
from classrooms.reports.learner.steps import PARTS, STEPS
from classrooms.reports.learner.stored import Count, Standing
from words.skills import SKILLS


class Strand(StrEnum):
    SPELLING = "spelling"
    BUILDING = "building"  # choosing a blend card, where a blind guess is often right

    @property
    def label(self) -> str:
        return "Spelling" if self is Strand.SPELLING else "With cards"


@dataclass(frozen=True)
class Judgments:
    overrules: Mapping[tuple[str, str], Status] = field(default_factory=dict)  # by strand and skill
    untaught: Set[str] = frozenset()  # skills
    from_lessons: bool = False  # `untaught` is what their lessons have not reached, not her marks

    @property
    def key(self) -> tuple[object, ...]:
        """Return all of it in a fixed order, for a job's fingerprint."""
        return sorted(self.overrules.items()), sorted(self.untaught), self.from_lessons


def judged(
    measured: Iterable[Standing], strand: Strand, judgments: Judgments
) -> dict[str, Standing]:
    """Return the standings by code. What has no attempt and no judgment is left out."""
    standings = {each.code: each for each in measured}
    excused = set()  # skills whose misses are not held against their step
    for code in SKILLS:
        overrule = judgments.overrules.get((strand, code))
        is_taught = code not in judgments.untaught
        if is_taught and not overrule:
            continue
        standing = standings.get(code) or Standing(code)
        status = overrule or standing.status
        if not is_taught:
            status = _untaught(status)
        standings[code] = replace(_set(standing, status), overruled=bool(overrule))
        if status is not Status.NEED:
            excused.add(code)
            for part in filter(None, map(standings.get, PARTS[code])):
                if not is_taught:
                    standings[part.code] = _set(part, _untaught(part.status))
                elif part.status.is_concern:
                    standings[part.code] = _set(part, status)
    for code in STEPS if strand is Strand.SPELLING else ():
        skills = [standings.get(skill) or Standing(skill) for skill in PARTS[code]]
        if any(each.overruled or each.code in excused for each in skills):
            standings[code] = _step(standings.get(code) or Standing(code), skills, excused)
    return standings


def _untaught(status: Status) -> Status:
    """A child may well have a skill before it is taught."""
    return status if status is Status.SECURE else Status.NOT_TAUGHT


def _set(standing: Standing, status: Status) -> Standing:
    if status is standing.status:
        return standing
    return replace(
        standing,
        status=status,
        measured=standing.status,
        trend=None,
        recovering=False,
        misses=standing.misses if status.is_concern else (),
    )


def _step(step: Standing, skills: list[Standing], excused: Set[str]) -> Standing:
    """Return a step's standing without the misses in its excused skills."""
    taught = [each for each in skills if each.status is not Status.NOT_TAUGHT]
    if not taught:
        return _set(step, _untaught(step.status))
    if all(each.status is Status.SECURE for each in taught):
        return _set(step, Status.SECURE)
    if any(each.status is Status.NEED for each in taught) and not step.status.is_concern:
        return _set(step, Status.GROWING)
    has_excuse = any(each.code in excused and each.recent.missed for each in skills)
    if not has_excuse or not (step.status.is_concern or step.recovering):
        return step
    rest = [each for each in skills if each.code not in excused]
    count = Count(sum(each.recent.right for each in rest), sum(s.recent.attempts for s in rest))
    status = of_counts(count.right, count.missed)
    if status is Status.NEED and step.status is not Status.NEED:
        status = Status.WATCH  # an excuse never makes it worse
    misses = tuple(miss for each in rest for miss in each.misses)[: len(step.misses)]
    return replace(_set(step, status), recent=count, recovering=False, misses=misses)
