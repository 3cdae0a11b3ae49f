"""Picks the spaces that stand out after a spin: those on the way to blends.

It looks only at where blends lie, and not at which words they make. So it is no hint.
"""

from functools import lru_cache

from games.octopus.rules.board import HEAD, Board, routes
from games.octopus.rules.options import Face
from games.octopus.rules.state import State


def leading_spaces(state: State) -> list[str]:
    """Return the reachable spaces that give blends, or else those with most spins that then do."""
    board, reachable = state.setup.board, sorted(state.reachable())
    stocked = {tip for tip, blends in enumerate(state.tips) if blends}
    if direct := [space for space in reachable if board.tip_reached_from(space) in stocked]:
        return direct

    def good_spins(space: str) -> int:
        rests_on = space if board.tip_reached_from(space) is None else HEAD  # O10
        reached = _tips_by_spin(board, state.setup.spinner, rests_on)
        return sum(not stocked.isdisjoint(tips) for tips in reached)

    most = max(map(good_spins, reachable), default=0)
    return [space for space in reachable if good_spins(space) == most]


@lru_cache(maxsize=256)
def _tips_by_spin(board: Board, spinner: tuple[Face, ...], start: str) -> list[set[int | None]]:
    """For each number on the spinner, the tips that it reaches from a space on an empty board."""
    return [
        {board.tip_reached_from(space) for space in routes(board, start, face, ())}
        for face in spinner
        if isinstance(face, int)
    ]
