"""Help for a player who is stuck: hints, the words in reach, and the lucky pea."""

from collections.abc import Iterator

from games.engine.protocol import Context
from games.peas.rules.events import Event, HintGiven, PeaSwapped
from games.peas.rules.moves import NoHints
from games.peas.rules.placements import (
    familiar_placements,
    listed_placements,
    placements_among,
    star_placements,
)
from games.peas.rules.state import VOWELS, Placement, State, pod_in_front_of, safe_to_add, without
from words.lexicon import Lexicon, Verdict

WHERE, WHICH_PEAS, THE_WORD = 1, 2, 3
_GOOD_FIRST_LENGTH = 3  # a two-letter word leaves the next builder little to work with


def next_hint(state: State, seat: int, context: Context) -> list[Event]:
    """Reveal one more step towards a word: where, which peas, and then the word itself."""
    if not context.hints:
        raise NoHints
    hint = state.seats[seat].turn.hint
    if hint and hint.placement and context.lexicon.check(hint.placement.word) is Verdict.OK:
        return [HintGiven(seat, hint.step + 1, hint.placement)] if hint.step < THE_WORD else []
    placement = _easiest_placement(state, seat, context)
    if hint and hint.placement is None and placement is None:
        return []
    return [HintGiven(seat, WHERE, placement)]


def _easiest_placement(state: State, seat: int, context: Context) -> Placement | None:
    pod = pod_in_front_of(state, seat)
    arguments = pod, state.seats[seat].hand, state.setup, context.lexicon
    found = (
        list(listed_placements(*arguments))
        or list(star_placements(*arguments))
        or list(familiar_placements(*arguments))
    )
    context.rng.shuffle(found)
    fewest = 1 if pod.word else _GOOD_FIRST_LENGTH
    return min(
        found,
        key=lambda placement: (len(placement.peas) < fewest, len(placement.peas)),
        default=None,
    )


def makeable_words(
    state: State, seat: int, words: frozenset[str], lexicon: Lexicon
) -> Iterator[str]:
    """Yield those of `words` that the seat's peas can make on the pod in front of it."""
    pod, hand = pod_in_front_of(state, seat), state.seats[seat].hand
    return (each.word for each in placements_among(words, pod, hand, state.setup, lexicon, len))


def lucky_pea(state: State, seat: int, context: Context) -> PeaSwapped | None:
    """Swap one pea to bring a star word, or else any familiar word, within reach.

    Returns None if the seat needs no swap, or none would help.
    """
    hand, bag = state.seats[seat].hand, state.seats[seat].bag
    pod = pod_in_front_of(state, seat)
    is_tailored = state.setup.options.is_tailored
    for find in (star_placements, familiar_placements) if is_tailored else (familiar_placements,):
        if any(find(pod, hand, state.setup, context.lexicon)):
            return None
        letters = sorted(set(safe_to_add(bag, hand)))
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
            return PeaSwapped(seat, gave=_least_useful_pea(spare), got=got)
    return None


def _least_useful_pea(peas: str) -> str:
    return min(peas, key=lambda pea: (-peas.count(pea), pea in VOWELS, pea == "s"))
