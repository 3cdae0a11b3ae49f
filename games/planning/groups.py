"""Tables of students whose needs are alike, or unlike."""

from collections.abc import Mapping
from itertools import combinations, product
from random import Random

from classrooms.reports.statuses import Status
from games.planning.needs import Needs
from games.seating.plan import SeatingPlan

_URGENCY = {Status.NEEDS_HELP: 4, Status.GROWING: 1}


def tables_for(
    needs: Mapping[int, Needs], apart: frozenset[frozenset[int]], rng: Random, *, mixed: bool
) -> list[list[int]]:
    """Tables are drawn at random and then improved by swaps, so a number tells of no level."""
    plan = SeatingPlan({0: [(student,) for student in needs]}, apart)
    plan.shuffle(rng)
    tables = [[student for (student,) in parties] for parties in plan.tables.values() if parties]
    sign = -1 if mixed else 1
    likeness = {(a, b): sign * _shared(needs[a], needs[b]) for a, b in product(needs, needs)}

    def fit(student: int, table: list[int], instead_of: int) -> float:
        others = [other for other in table if other != instead_of]
        if any(frozenset((student, other)) in apart for other in others):
            return float("-inf")
        return sum(likeness[student, other] for other in others)

    def swap_for_the_better() -> bool:
        swapped = False
        for here, there in combinations(tables, 2):
            for i, j in product(range(len(here)), range(len(there))):
                a, b = here[i], there[j]
                if fit(a, there, b) + fit(b, here, a) > fit(a, here, a) + fit(b, there, b):
                    here[i], there[j], swapped = b, a, True
        return swapped

    while swap_for_the_better():
        pass
    return tables


def _shared(one: Needs, other: Needs) -> int:
    return sum(
        _URGENCY.get(status, 0) * _URGENCY.get(other.status(skill), 0)
        for skill, status in one.statuses.items()
    )
