"""Computer players, who play like a child: short familiar words, and now and then a slip."""

from collections.abc import Iterator
from itertools import chain, islice

from games.engine.misspellings import misspellings
from games.engine.protocol import Context
from games.peas.rules.finder import familiar_placements
from games.peas.rules.moves import Build, CantGo, Move
from games.peas.rules.placing import fault_in, placed_over
from games.peas.rules.pods import Pod, pod_before
from games.peas.rules.stars import star_placements
from games.peas.rules.state import Placement, State
from words.lexicon import Verdict

_FAVORITE_LENGTH = 3.2
_WHIM = 2.0  # how many letters longer than the shortest word the chosen one may be
_WORDS_TO_SLIP_ON = 8


def bot_move(state: State, seat: int, context: Context, slips: float) -> Move:
    pod, hand = pod_before(state, seat), state.seats[seat].hand

    def appeal(word: str) -> float:
        return abs(len(word) - _FAVORITE_LENGTH) + _WHIM * context.rng.random()

    at_hand = pod, hand, state.setup, context.lexicon, appeal
    ideas = chain(star_placements(*at_hand), familiar_placements(*at_hand))
    chosen = next(ideas, None)
    if chosen is None:
        return CantGo(seat)
    # One slip a pass at most, so that a coached player's second try is right.
    if not state.seats[seat].turn.tried and context.rng.random() < slips:
        for idea in (chosen, *islice(ideas, _WORDS_TO_SLIP_ON - 1)):
            if wrong := list(slips_for(idea, pod, hand, state, context)):
                chosen = context.rng.choice(wrong)
                break
    return Build(seat, chosen.letters, chosen.start, pod.word)


def slips_for(
    idea: Placement, pod: Pod, hand: str, state: State, context: Context
) -> Iterator[Placement]:
    for written in misspellings(idea.word):
        placement = placed_over(written, pod.word, idea.start)
        unknown = context.lexicon.check(written) is Verdict.UNKNOWN
        if unknown and not fault_in(placement, pod, hand, state.setup):
            yield placement
