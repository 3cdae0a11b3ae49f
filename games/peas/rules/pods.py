"""A pod, worked out from the round's plays."""

from dataclasses import dataclass
from functools import lru_cache

from games.peas.rules.state import Fate, Play, State


@dataclass(frozen=True)
class Pod:
    ladder: tuple[Play, ...]  # the words that stand on it, the first word first
    stacks: tuple[tuple[int, ...], ...]  # for each place, the rungs with a pea there, top first

    @property
    def word(self) -> str:
        return self.ladder[-1].placement.word if self.ladder else ""

    def places_showing(self, rung: int) -> tuple[int, ...]:
        return tuple(place for place, stack in enumerate(self.stacks) if stack[0] == rung)


def pod_at(state: State, index: int) -> Pod:
    standing = (play for play in state.plays if play.fate is Fate.STANDING)
    return pod_of(tuple(play for play in standing if play.pod == index))


@lru_cache(maxsize=1024)
def pod_of(ladder: tuple[Play, ...]) -> Pod:
    stacks: list[tuple[int, ...]] = []
    for rung, play in enumerate(ladder):
        placement = play.placement
        behind = len(placement.letters) - placement.start - len(stacks)
        stacks = [()] * placement.start + stacks + [()] * behind
        for place in placement.laid:
            stacks[place] = (rung, *stacks[place])
    return Pod(ladder, tuple(stacks))


def pod_before(state: State, seat: int) -> Pod:
    return pod_at(state, state.pod_held_by(seat))


def newest_built(state: State, pod: int) -> int | None:
    """The number of the last play that stood on this pod, even if it has been cleared since."""
    for number in reversed(range(len(state.plays))):
        play = state.plays[number]
        if play.pod == pod and play.fate in (Fate.STANDING, Fate.CLEARED):
            return number
    return None
