"""Reading from a student's report what they should practice."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from classrooms.reports.statuses import Status
from classrooms.reports.summary import Summary
from games.engine.skill_words import patterns_of

_WORST_FIRST = (Status.NEEDS_HELP, Status.GROWING, Status.SECURE, Status.NOT_ENOUGH)


@dataclass(frozen=True)
class Needs:
    """A student's status in each skill, and the patterns that they missed in it."""

    statuses: Mapping[str, Status] = field(default_factory=dict)  # by skill
    missed: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # each skill's patterns

    def status(self, skill: str) -> Status:
        return self.statuses.get(skill, Status.NOT_ENOUGH)


def needs_in(summary: Summary | None, skills: Collection[str]) -> Needs:
    """Read a student's needs in these skills from their report's summary.

    Either game helps with a skill, so the weaker of spelling and word building counts.
    """
    statuses: dict[str, Status] = {}
    missed: dict[str, tuple[str, ...]] = {}
    for standing in (*summary.skills, *summary.blend_skills) if summary else ():
        code = standing.code
        if code not in skills or standing.status not in _WORST_FIRST:
            continue
        statuses[code] = min(
            standing.status, statuses.get(code, Status.NOT_ENOUGH), key=_WORST_FIRST.index
        )
        if standing.status is not Status.SECURE:
            missed_patterns = (
                pattern
                for each in standing.patterns
                if each.right < each.tries and each.status is not Status.SECURE
                for pattern in patterns_of(each.pattern)
            )
            missed[code] = tuple(dict.fromkeys((*missed.get(code, ()), *missed_patterns)))
    return Needs(statuses, missed)
