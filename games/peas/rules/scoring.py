"""A point for each pea that shows (P10)."""

from games.peas.rules.pods import pod_at
from games.peas.rules.state import State


def tally(state: State) -> tuple[int, ...]:
    """This round's points, as the pods stand."""
    points = [0] * state.setup.seats
    for index in range(state.setup.seats):
        pod = pod_at(state, index)
        for stack in pod.stacks:
            points[pod.ladder[stack[0]].seat] += 1
    return tuple(points)


def scores(state: State) -> tuple[int, ...]:
    rounds = (*state.tallies, tally(state)) if state.in_round else state.tallies
    return tuple(sum(points[seat] for points in rounds) for seat in range(state.setup.seats))
