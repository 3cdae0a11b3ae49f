"""Three steps towards one word, a star word if possible: where, which peas, and the word itself."""

from games.engine.protocol import Context
from games.peas.rules.events import Event, HintGiven
from games.peas.rules.finder import familiar_placements
from games.peas.rules.pods import pod_before
from games.peas.rules.refusals import NoHints
from games.peas.rules.stars import star_placements
from games.peas.rules.state import Placement, State
from words.lexicon import Verdict

WHERE, WHICH_PEAS, THE_WORD = 1, 2, 3
_GOOD_FIRST_LENGTH = 3  # a two-letter word leaves the next builder little to work with


def next_hint(state: State, seat: int, context: Context) -> list[Event]:
    if not context.hints:
        raise NoHints
    hint = state.seats[seat].turn.hint
    if hint and hint.placement and context.lexicon.check(hint.placement.word) is Verdict.OK:
        return [HintGiven(seat, hint.step + 1, hint.placement)] if hint.step < THE_WORD else []
    placement = _easiest(state, seat, context)
    if hint and hint.placement is None and placement is None:
        return []
    return [HintGiven(seat, WHERE, placement)]


def _easiest(state: State, seat: int, context: Context) -> Placement | None:
    pod = pod_before(state, seat)
    at_hand = pod, state.seats[seat].hand, state.setup, context.lexicon
    found = list(star_placements(*at_hand)) or list(familiar_placements(*at_hand))
    context.rng.shuffle(found)
    fewest = 1 if pod.word else _GOOD_FIRST_LENGTH
    return min(
        found,
        key=lambda placement: (len(placement.peas) < fewest, len(placement.peas)),
        default=None,
    )
