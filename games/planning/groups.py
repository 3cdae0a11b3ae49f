"""Grouping students into tables by their needs."""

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
    """Group student ids into tables whose needs are alike, or with `mixed` unlike.

    Tables start at random and are improved by swaps, so a table's number reveals no level.
    """
    plan = SeatingPlan({0: [(student,) for student in needs]}, apart)
    plan.shuffle(rng)
    tables = [[student for (student,) in parties] for parties in plan.tables.values() if parties]
    sign = -1 if mixed else 1
    likeness = {(a, b): sign * _shared_need(needs[a], needs[b]) for a, b in product(needs, needs)}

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


def _shared_need(one: Needs, other: Needs) -> int:
    """Score how much two students need the same skills."""
    return sum(
        _URGENCY.get(status, 0) * _URGENCY.get(other.status(skill), 0)
        for skill, status in one.statuses.items()
    )
