"""Turns events into attempts at blends, for the reports."""

from games.engine.protocol import Outcome, SeatAttempt, Task
from games.octopus.rules import events
from games.octopus.rules.state import State


def attempts_in(state: State, event: events.Event) -> list[SeatAttempt]:
    """Return the attempt that an event records, if any, given the state before it.

    A word that the teacher accepts is no new attempt: the child's own was recorded already.
    """
    match event:
        case events.WordMade(blend=blend, card=card):
            return [_attempt(state, blend, state.mover.cards[card].ending, Outcome.RIGHT)]
        case events.WordMissed(blend=blend, card=card):
            return [_attempt(state, blend, state.mover.cards[card].ending, Outcome.WRONG)]
        case events.LaidAtTip() | events.GaveBack() | events.SetAside() if event.fitted:
            return [_attempt(state, event.blend, event.fitted, Outcome.PASSED_OVER)]
    return []


def _attempt(state: State, blend: str, ending: str, outcome: Outcome) -> SeatAttempt:
    turn = state.turn
    back_seen = any(card.ending == ending and card.back is not None for card in state.mover.cards)
    return SeatAttempt(
        seat=turn.seat,
        task=Task.BLEND_BUILDING,
        written=blend + ending,
        outcome=outcome,
        laid=tuple(range(len(blend))),
        first_try=blend not in turn.tried_wrongly,
        aided=turn.hinted or back_seen,
        intended="" if outcome is Outcome.WRONG else blend + ending,
        blend=blend,
        given=ending,
        choices=turn.hand,
    )
