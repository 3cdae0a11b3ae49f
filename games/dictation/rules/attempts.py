"""Turns events into dictation attempts, for the reports."""

from games.dictation.rules.state import Event, Spelled, State
from games.engine.protocol import Outcome, SeatAttempt, Task


def attempts_in(state: State, event: Event) -> list[SeatAttempt]:
    """Return the attempt that an event records, if any, given the state before it."""
    if not isinstance(event, Spelled):
        return []
    turn = state.seats[event.seat].turn
    return [
        SeatAttempt(
            seat=event.seat,
            task=Task.DICTATION,
            written=event.written,
            outcome=Outcome.RIGHT if event.right else Outcome.WRONG,
            laid=tuple(range(len(event.written))),
            finished=event.finished,
            first_try=not turn.missed,
            aided=turn.missed or turn.peeks > 0,
            intended=state.word_for(event.seat),
            follow_up=state.number >= len(state.setup.options.scored_words(event.seat)),
        )
    ]
