"""Turns a move or a command into events, and an event into the next state."""

from collections.abc import Sequence

from msgspec.structs import replace

from games.engine.protocol import Command, Context, NotNow, Stop, TimeUp
from games.sorting.rules.state import (
    Choose,
    Ended,
    Event,
    Finish,
    KeyWordHeard,
    Missed,
    Move,
    Placed,
    Setup,
    Stage,
    State,
)


def decide(state: State, move: Move | Command, context: Context) -> list[Event]:
    """Return the events that a move or a command causes. Raises a Refusal for a bad move."""
    if isinstance(move, Command):
        if isinstance(move, TimeUp) and any(seat in move.drafts for seat in state.waiting):
            return decide(state, _right_move(state), context)
        return [Ended()] if isinstance(move, Stop) and not state.over else []
    if move.seat not in state.waiting or isinstance(move, Finish) != (state.stage is Stage.SORTED):
        raise NotNow
    if isinstance(move, Finish):
        return [Ended()]
    if not 0 <= move.column < len(state.setup.options.headers):
        raise NotNow
    if state.card is None:
        return [KeyWordHeard(move.column)]
    if move.column != state.card.column:
        return [Missed(move.column)]
    # A card comes back only once, so that any tapping comes to an end.
    return [Placed(comes_back=state.is_missed and state.to_sort[0] not in state.missed)]


def apply(state: State, event: Event) -> State:
    """Return the state after one event."""
    state = replace(state, taps=state.taps + 1)
    match event:
        case KeyWordHeard(column):
            others = (each for each in state.heard if each != column)
            return replace(state, heard=(*others, column))
        case Missed():
            return replace(state, is_missed=True)
        case Placed(comes_back):
            card, *rest = state.to_sort
            again = (card,) if comes_back else ()
            return replace(
                state,
                to_sort=(*rest, *again),
                placed=(*(each for each in state.placed if each != card), card),
                missed=state.missed + again,
                is_missed=False,
                turns=state.turns + 1,
            )
        case Ended():
            return replace(state, over=True)


def bot_move(state: State, seat: int, context: Context, error_rate: float) -> Move:
    """Tap the right column, or at `error_rate` any."""
    if state.stage is Stage.CARD and context.rng.random() < error_rate:
        return Choose(seat, context.rng.randrange(len(state.setup.options.headers)))
    return _right_move(state)


def _right_move(state: State) -> Move:
    (seat,) = state.waiting
    if state.card:
        return Choose(seat, state.card.column)
    unheard = set(range(len(state.setup.options.headers))).difference(state.heard)
    return Choose(seat, min(unheard)) if unheard else Finish(seat)


def transcript(setup: Setup, events: Sequence[Event]) -> dict[str, object]:
    """Describe a whole sort as one line of JSON."""
    return {
        "headings": [header.heading for header in setup.options.headers],
        "cards": [card.word.text for card in setup.options.cards],
        "misses": sum(isinstance(event, Missed) for event in events),
    }
