"""The lucky pea: a swap that brings a star word within reach, or gets a seat out of a dead end."""

from games.engine.protocol import Context
from games.peas.rules.events import PeaSwapped
from games.peas.rules.finder import familiar_placements
from games.peas.rules.letters import VOWELS, addable, without
from games.peas.rules.pods import pod_before
from games.peas.rules.stars import star_placements
from games.peas.rules.state import State


def lucky_pea(state: State, seat: int, context: Context) -> PeaSwapped | None:
    hand, bag = state.seats[seat].hand, state.seats[seat].bag
    pod = pod_before(state, seat)
    is_tailored = state.setup.options.is_tailored
    for find in (star_placements, familiar_placements) if is_tailored else (familiar_placements,):
        if any(find(pod, hand, state.setup, context.lexicon)):
            return None
        letters = sorted(set(addable(bag, hand)))
        context.rng.shuffle(letters)
        swaps = [
            (len(placement.peas), got, spare)
            for got in letters
            for placement in find(pod, hand + got, state.setup, context.lexicon)
            if (spare := without(hand + got, placement.peas))
        ]
        if swaps:
            # The fewer peas a word takes, the likelier a child is to see it.
            _, got, spare = min(swaps, key=lambda swap: swap[0])
            return PeaSwapped(seat, gave=_least_missed(spare), got=got)
    return None


def _least_missed(peas: str) -> str:
    return min(peas, key=lambda pea: (-peas.count(pea), pea in VOWELS, pea == "s"))
