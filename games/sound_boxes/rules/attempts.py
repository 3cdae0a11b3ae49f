"""Turns events into attempts, for the reports."""

from games.engine.protocol import Outcome, SeatAttempt, Task
from games.sound_boxes.rules.state import Event, Spelled, State


def attempts_in(state: State, event: Event) -> list[SeatAttempt]:
    """Return the attempt that an event records, if any, given the state before it."""
    turn = state.turn
    if turn is None or not isinstance(event, Spelled):
        return []
    board = turn.board
    given = (box.letters for at, box in enumerate(board.boxes) if at not in board.empty)
    return [
        SeatAttempt(
            seat=state.seat,
            task=Task.DICTATION,
            written=event.written,
            outcome=Outcome.RIGHT if event.right else Outcome.WRONG,
            laid=event.laid,
            first_try=not (turn.misses or turn.ask.is_return),
            aided=turn.has_looked or bool(board.support),
            support=board.support.value,
            intended=state.word_of(turn.ask).word,
            given="".join(given) if board.support else "",
            choices=board.tiles,
        )
    ]
