"""Turns a move or a command into events, and an event into the next state."""

from functools import reduce

from msgspec.structs import replace

from games.dictation.rules import state
from games.dictation.rules.state import (
    Ended,
    Event,
    Move,
    Peek,
    Seat,
    Skip,
    Skipped,
    Spell,
    Spelled,
    State,
    Turn,
    WordGiven,
)
from games.engine.protocol import (
    Begin,
    Command,
    Context,
    NotNow,
    Refusal,
    Stop,
    TimeUp,
)
from games.engine.spelling import mark_spelling
from words.placement import MOST_MISSES


def decide(state: State, move: Move | Command, context: Context) -> list[Event]:
    """Return the events that a move or a command causes. Raises a Refusal for a bad move."""
    if isinstance(move, Command):
        return [] if state.over else _decide_command(state, move, context)
    if move.seat not in state.waiting:
        raise NotNow
    events: list[Event]
    match move:
        case Peek():
            raise NotNow
        case Skip():
            events = [Skipped(move.seat, chosen=True)]
        case Spell():
            events = [_judge_word(state, move, context, finished=True)]
    return _next_word_if_done(state, events) if state.setup.options.recorded else events


def _decide_command(state: State, command: Command, context: Context) -> list[Event]:
    match command:
        case Begin() if state.number < 0:
            return [WordGiven(0)]
        case TimeUp(drafts) if state.number >= 0:
            late = [seat for seat in state.waiting if seat in drafts]
            return _next_word_if_done(
                state, [_judge_draft(state, s, drafts[s], context) for s in late]
            )
        case Stop(drafts):
            late = [seat for seat in state.waiting if drafts.get(seat)]
            return [*(_judge_draft(state, s, drafts[s], context) for s in late), Ended()]
    return []


def _judge_word(state: State, move: Spell, context: Context, *, finished: bool) -> Spelled:
    word, keys = state.word_for(move.seat), state.setup.options.keys
    written, right = mark_spelling(move.letters, word, context.lexicon, keys)
    return Spelled(
        seat=move.seat,
        written=written,
        right=right,
        finished=finished or right,  # the whole word is there, with or without Done
        try_again=False,
    )


def _judge_draft(state: State, seat: int, draft: object, context: Context) -> Event:
    """Judge what a seat had typed when the teacher went on."""
    if not isinstance(draft, Spell) or draft.seat != seat:
        return Skipped(seat)
    try:
        return _judge_word(state, draft, context, finished=False)
    except Refusal:
        return Skipped(seat)


def _next_word_if_done(state: State, events: list[Event]) -> list[Event]:
    after = reduce(apply, events, state)
    if after.waiting:
        return events
    is_last = all(len(after.words_of(s)) <= state.number + 1 for s in range(len(state.seats)))
    return [*events, Ended() if is_last else WordGiven(state.number + 1)]


def apply(state: State, event: state.Event) -> State:
    """Return the state after one event."""
    match event:
        case WordGiven(number):
            seats = tuple(replace(seat, turn=Turn()) for seat in state.seats)
            return replace(state, number=number, seats=seats)
        case Ended():
            return replace(state, over=True)
        case _:
            own = _apply_to_seat(state.seats[event.seat], event)
            if state.setup.options.placement and _is_miss(event):
                is_past_level = own.misses + 1 >= MOST_MISSES
                last_number = state.number if is_past_level else None
                own = replace(own, misses=own.misses + 1, last_number=last_number)
            seats = tuple(own if at == event.seat else seat for at, seat in enumerate(state.seats))
            return replace(state, seats=seats)


def _is_miss(event: Event) -> bool:
    """A word that passed a child by is none, or a latecomer would be stopped at once."""
    if isinstance(event, Spelled):
        return not event.right
    return isinstance(event, Skipped) and event.chosen


def _apply_to_seat(seat: Seat, event: state.Spelled | state.Skipped | state.Peeked) -> Seat:
    match event:
        case state.Skipped():
            return replace(seat, turn=replace(seat.turn, done=True))
        case state.Peeked():
            return replace(seat, turn=replace(seat.turn, peeks=seat.turn.peeks + 1))
        case state.Spelled():
            return replace(
                seat,
                turn=replace(seat.turn, done=not event.try_again, missed=not event.right),
                answers=seat.answers + 1,
                last_was_right=event.right,
                made=(*seat.made, event.written) if event.right else seat.made,
            )
