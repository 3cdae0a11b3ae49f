"""Grouping students into tables by their levels and needs."""

from collections.abc import Mapping
from itertools import combinations, product
from random import Random

from games.planning.needs import Needs, Urgency
from games.seating.plan import SeatingPlan

_URGENCY = {Urgency.NEED: 3, Urgency.WATCH: 1}


def tables_for(
    needs: Mapping[int, Needs], apart: frozenset[frozenset[int]], rng: Random, *, mixed: bool
) -> list[list[int]]:
    """Group student ids into tables whose levels and needs are alike, or with `mixed` unlike.

    Tables start at random and are improved by swaps, so a table's number reveals no level.
    """
    plan = SeatingPlan({0: [(student,) for student in needs]}, apart)
    plan.shuffle(rng)
    tables = [[student for (student,) in parties] for parties in plan.tables.values() if parties]
    sign = -1 if mixed else 1
    likeness = {(a, b): sign * _likeness(needs[a], needs[b]) for a, b in product(needs, needs)}

    def fit(student: int, table: list[int], instead_of: int) -> float:
        """Score the student at this table, in the place of `instead_of`."""
        others = [other for other in table if other != instead_of]
        if any(frozenset((student, other)) in apart for other in others):
            return float("-inf")
        return sum(likeness[student, other] for other in others)

    def improve_by_swaps() -> bool:
        swapped = False
        for here, there in combinations(tables, 2):
            for i, j in product(range(len(here)), range(len(there))):
                a, b = here[i], there[j]
                if fit(a, there, b) + fit(b, here, a) > fit(a, here, a) + fit(b, there, b):
                    here[i], there[j], swapped = b, a, True
        return swapped

    while improve_by_swaps():
        pass
    return tables


def _likeness(one: Needs, other: Needs) -> int:
    """Score the greatest need that two students share, less a cost for the gap in their levels."""
    shared = (
        _URGENCY.get(urgency, 0) * _URGENCY.get(other.urgency(skill), 0)
        for skill, urgency in one.wanted.items()
    )
    return max(shared, default=0) - (one.level - other.level) ** 2
