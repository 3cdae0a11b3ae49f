"""Builds the next state from an event. Nothing here judges or looks anything up."""

from msgspec.structs import replace

from games.dictation.rules import events
from games.dictation.rules.state import Seat, State, Turn


def apply(state: State, event: events.Event) -> State:
    match event:
        case events.WordGiven(number):
            seats = tuple(replace(seat, turn=Turn()) for seat in state.seats)
            return replace(state, number=number, seats=seats)
        case events.Ended():
            return replace(state, over=True)
        case _:
            seats = tuple(
                _after(seat, event) if index == event.seat else seat
                for index, seat in enumerate(state.seats)
            )
            return replace(state, seats=seats)


def _after(seat: Seat, event: events.Spelled | events.Skipped | events.Peeked) -> Seat:
    match event:
        case events.Skipped():
            return replace(seat, turn=replace(seat.turn, done=True))
        case events.Peeked():
            return replace(seat, turn=replace(seat.turn, peeks=seat.turn.peeks + 1))
        case events.Spelled():
            return Seat(
                turn=replace(seat.turn, done=not event.try_again, missed=not event.right),
                answers=seat.answers + 1,
                last_was_right=event.right,
                made=(*seat.made, event.written) if event.right else seat.made,
            )
