"""What an event shows about a child's knowledge of blends."""

from games.engine.protocol import Outcome, SeatAttempt, Task
from games.octopus.rules import events
from games.octopus.rules.state import State


def tries(state: State, event: events.Event) -> list[SeatAttempt]:
    """A word that the teacher accepts is no new try: the child's own was recorded already."""
    match event:
        case events.WordMade(blend=blend, card=card):
            return [_try(state, blend, state.mover.cards[card].ending, Outcome.RIGHT)]
        case events.WordMissed(blend=blend, card=card):
            return [_try(state, blend, state.mover.cards[card].ending, Outcome.WRONG)]
        case events.LaidAtTip() | events.GaveBack() | events.SetAside() if event.fitted:
            return [_try(state, event.blend, event.fitted, Outcome.PASSED_OVER)]
    return []


def _try(state: State, blend: str, ending: str, outcome: Outcome) -> SeatAttempt:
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
