"""Help for the mover, a little at a time."""

from games.engine.protocol import Context, NotNow
from games.octopus.rules.advice import best_ending, best_spaces, best_take
from games.octopus.rules.events import Event, Hinted
from games.octopus.rules.fits import best_first, fits
from games.octopus.rules.refusals import NoHints
from games.octopus.rules.state import Hint, State, Step
from words.lexicon import Lexicon


def give_hint(state: State, context: Context) -> list[Event]:
    """No events once there is nothing more to tell."""
    if not context.hints:
        raise NoHints
    hint = _next_hint(state, context.lexicon)
    return [] if hint == state.turn.hint else [Hinted(state.turn.seat, hint)]


def _next_hint(state: State, lexicon: Lexicon) -> Hint:
    match state.turn.step:
        case Step.JOIN:
            return _joining_hint(state, lexicon)
        case Step.MOVE:
            return Hint(space=best_spaces(state, lexicon)[0])
        case Step.PICK:
            return Hint(ending=best_ending(state, lexicon))
        case Step.TAKE:
            if take := best_take(state, lexicon):
                return Hint(owner=take.owner, ending=take.ending, blend=take.blend)
            return Hint(nothing_fits=True)
    raise NotNow


def _joining_hint(state: State, lexicon: Lexicon) -> Hint:
    found = best_first(fits(state.turn.hand, state.mover.cards, lexicon))
    if not found:
        return Hint(nothing_fits=True)
    blend, ending = found[0].blend, found[0].ending
    # A teacher's ruling can change the best word between two hints, which then start again.
    earlier = state.turn.hint
    if earlier is None or earlier.ending != ending:
        return Hint(level=1, more=True, ending=ending)
    if earlier.blend != blend:
        return Hint(level=2, more=True, ending=ending, blend=blend)
    return Hint(level=3, ending=ending, blend=blend, word=blend + ending)
