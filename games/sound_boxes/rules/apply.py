"""Builds the state that follows an event."""

from msgspec.structs import replace

from games.engine.practice import Support
from games.sound_boxes.rules.state import (
    Ask,
    BoardChanged,
    Covered,
    Ended,
    Event,
    Looked,
    Seat,
    Spelled,
    State,
    Turn,
    WordGiven,
)
from games.sound_boxes.rules.support import after_first_try

WORDS_BEFORE_A_RETURN = 2
ENOUGH_TRIES = 18  # about four minutes. After that only missed words are given.


def apply(state: State, event: Event) -> State:
    """Return the state after one event."""
    if isinstance(event, Ended):
        return replace(state, over=True)
    number = event.seat if isinstance(event, WordGiven) else state.seat
    seats = list(state.seats)
    seats[number] = _apply_to_seat(seats[number], event)
    # A look keeps the phase, and with it the draft.
    step = state.step + (not isinstance(event, Looked | Covered))
    return replace(state, seats=tuple(seats), seat=number, step=step)


def _apply_to_seat(
    seat: Seat, event: WordGiven | Spelled | BoardChanged | Looked | Covered
) -> Seat:
    if isinstance(event, WordGiven):
        shown = event.is_shown
        turn = Turn(ask=event.ask, board=event.board, is_looking=shown, has_looked=shown)
        return replace(seat, turn=turn, queue=seat.queue[1:])
    assert seat.turn
    match event:
        case Spelled():
            return _after_try(seat, seat.turn, event)
        case BoardChanged(board):
            return replace(seat, turn=replace(seat.turn, board=board))
        case Looked():
            return replace(seat, turn=replace(seat.turn, is_looking=True, has_looked=True))
        case Covered():
            return replace(seat, turn=replace(seat.turn, is_looking=False))


def _after_try(seat: Seat, turn: Turn, event: Spelled) -> Seat:
    queue, made, support = list(seat.queue), seat.made, turn.board.support
    if not turn.misses and not turn.ask.is_return:
        seat = after_first_try(seat, right=event.right)
        if not event.right:
            queue.insert(WORDS_BEFORE_A_RETURN, Ask(turn.ask.number, support, is_return=True))
    returns = [ask for ask in queue if ask.is_return]
    if seat.tries + 1 + len(returns) >= ENOUGH_TRIES:
        queue = returns
    if event.right:
        turn = replace(turn, is_solved=True)
        made = made if support is Support.FIRST_SOUND else (*made, event.written)
    elif turn.misses:
        turn = replace(turn, misses=turn.misses + 1)
    else:
        turn = replace(turn, misses=1, missed_as=event.written, rule=event.rule)
    return replace(seat, turn=turn, queue=tuple(queue), made=made, tries=seat.tries + 1)
