"""The patterns that a class misses most."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from msgspec.structs import replace

from classrooms.reports.standings import Miss
from classrooms.reports.statuses import Status, Strand
from classrooms.reports.summary import Summary
from words.skills import Skill

MOST_ERRORS = 6
MOST_EXAMPLES = 3


@dataclass
class Mistake:
    skill: Skill
    pattern: str
    students: int = 0  # who missed it
    tries: int = 0
    misses: Counter[Miss] = field(default_factory=Counter)

    @property
    def missed(self) -> int:
        return self.misses.total()

    @property
    def examples(self) -> list[Miss]:
        return [
            replace(miss, times=times) for miss, times in self.misses.most_common(MOST_EXAMPLES)
        ]


def commonest_mistakes(summaries: Iterable[Summary], strand: Strand) -> list[Mistake]:
    """Without what is not yet taught, or was missed only once."""
    errors: dict[str, Mistake] = {}
    for standing in (each for summary in summaries for each in summary.standings(strand)):
        if standing.status is Status.NOT_TAUGHT:
            continue
        for each in standing.patterns:
            error = errors.setdefault(each.pattern, Mistake(standing.skill, each.pattern))
            error.tries += each.tries
            error.students += each.right < each.tries
        for miss in standing.misses:
            errors[miss.pattern].misses[replace(miss, times=1)] += miss.times
    repeated = (error for error in errors.values() if error.missed > 1)
    # Misses times their share of the tries: else the patterns in every word would always lead.
    return sorted(repeated, key=lambda error: -(error.missed**2) / error.tries)[:MOST_ERRORS]
