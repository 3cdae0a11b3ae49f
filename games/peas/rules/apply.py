"""Builds the next state from an event. Nothing here judges or looks anything up."""

from collections.abc import Iterable
from functools import reduce

from msgspec.structs import replace

from games.peas.rules import events
from games.peas.rules.state import (
    Fate,
    Hint,
    Play,
    Result,
    ResultKind,
    Stage,
    State,
    Swap,
    Turn,
    pod_in_front_of,
    sorted_letters,
    without,
)


def advance(state: State, history: Iterable[events.Event]) -> State:
    """Apply events to a state, in order."""
    return reduce(apply, history, state)


def apply(state: State, event: events.Event) -> State:
    """Return the state after one event."""
    match event:
        case events.Dealt(hands):
            return _deal(state, hands)
        case events.TimerTurned(seat):
            return replace(state, ate_peas=seat)
        case events.PassBegan(number):
            seats = tuple(replace(seat, turn=Turn()) for seat in state.seats)
            return replace(state, stage=Stage.PASS, pass_number=number, seats=seats)
        case events.PeaSwapped(seat, gave, got):
            return _swap(state, seat, Swap(gave, got))
        case events.HintGiven(seat, step, placement):
            return _with_turn(state, seat, aided=True, hint=Hint(step, placement))
        case events.WordPlayed():
            return _play(state, event)
        case events.CouldNotGo(seat):
            return _with_turn(_with_result(state, seat, ResultKind.CANT_GO), seat, done=True)
        case events.TimeRanOut():
            return _time_out(state, event)
        case events.WordChallenged():
            return _challenge(state, event)
        case events.PlayCorrected(number):
            return _correct(state, number)
        case events.WordApproved(word):
            plays, earlier = _approved(state.plays, word), _approved(state.earlier_words, word)
            return replace(state, plays=plays, earlier_words=earlier)
        case events.TallyBegan():
            return replace(state, stage=Stage.TALLY)
        case events.RoundScored(points):
            return replace(state, tallies=(*state.tallies, points))
        case events.LastRoundCalled(number):
            return replace(state, last_round=number)
        case events.GameEnded():
            return replace(state, stage=Stage.OVER)


def _deal(state: State, hands: tuple[str, ...]) -> State:
    seats = tuple(
        replace(
            seat, bag=without(sorted_letters(seat.bag, seat.hand), hand), hand=hand, result=None
        )
        for seat, hand in zip(state.seats, hands, strict=True)
    )
    return replace(
        state,
        stage=Stage.READY,
        round=state.round + 1,
        pass_number=0,
        seats=seats,
        plays=(),
        earlier_words=state.words,
    )


def _swap(state: State, seat: int, swap: Swap) -> State:
    before = state.seats[seat]
    hand = sorted_letters(without(before.hand, swap.gave), swap.got)
    bag = sorted_letters(without(before.bag, swap.got), swap.gave)
    return _with_turn(_with_seat(state, seat, hand=hand, bag=bag), seat, lucky_pea=swap)


def _play(state: State, event: events.WordPlayed) -> State:
    seat, placement = event.seat, event.placement
    play = Play(
        seat=seat,
        pod=state.pod_held_by(seat),
        pass_number=state.pass_number,
        placement=placement,
        beneath=pod_in_front_of(state, seat).word,
        fate=event.fate,
        checked=event.checked,
        star=event.star,
    )
    state = replace(state, plays=(*state.plays, play))
    if event.fate is Fate.RETURNED:
        kind = ResultKind.TRY_AGAIN if event.finished else ResultKind.RETURNED
    else:
        kind = ResultKind.MADE if event.fate is Fate.STANDING else ResultKind.LOST
        state = _take_peas(state, play)
    state = _with_result(state, seat, kind, placement.word)
    return _with_turn(state, seat, tried=True, done=kind is not ResultKind.TRY_AGAIN)


def _time_out(state: State, event: events.TimeRanOut) -> State:
    result = state.seats[event.seat].result
    if event.peas_returned:
        state = _with_result(state, event.seat, ResultKind.RETURNED)
    elif result and result.kind is ResultKind.TRY_AGAIN:
        state = _with_seat(state, event.seat, result=None)  # it is too late to try again
    return _with_turn(state, event.seat, done=True)


def _challenge(state: State, event: events.WordChallenged) -> State:
    play = state.plays[event.play]
    if event.upheld:
        return _with_play(state, event.play, challenger=event.seat, checked=True)
    state = _with_play(state, event.play, challenger=event.seat, fate=Fate.CLEARED)
    state = _with_result(state, play.seat, ResultKind.LOST, play.placement.word)
    return _drop_hint(state, state.holder_of(play.pod))


def _correct(state: State, number: int) -> State:
    play = state.plays[number]
    state = _with_play(state, number, fate=Fate.STANDING, checked=True)
    if play.fate is Fate.RETURNED:
        state = _drop_hint(_take_peas(state, play), play.seat)
    if play.pass_number == state.pass_number:
        state = _with_turn(state, play.seat, done=True)
    state = _with_result(state, play.seat, ResultKind.CORRECTED, play.placement.word)
    return _drop_hint(state, state.holder_of(play.pod))


def _approved(plays: tuple[Play, ...], word: str) -> tuple[Play, ...]:
    return tuple(
        replace(play, checked=True)
        if play.fate is Fate.STANDING and play.placement.word == word
        else play
        for play in plays
    )


def _take_peas(state: State, play: Play) -> State:
    hand = without(state.seats[play.seat].hand, play.placement.peas)
    return _with_seat(state, play.seat, hand=hand)


def _drop_hint(state: State, seat: int) -> State:
    """Remove a seat's hint, since its pod or its hand has changed."""
    return _with_turn(state, seat, hint=None)


def _with_result(state: State, seat: int, kind: ResultKind, word: str = "") -> State:
    count = state.seats[seat].result_count + 1
    return _with_seat(state, seat, result=Result(kind, word, state.pass_number), result_count=count)


def _with_turn(state: State, seat: int, **changes: object) -> State:
    return _with_seat(state, seat, turn=replace(state.seats[seat].turn, **changes))


def _with_seat(state: State, seat: int, **changes: object) -> State:
    seats = list(state.seats)
    seats[seat] = replace(seats[seat], **changes)
    return replace(state, seats=tuple(seats))


def _with_play(state: State, number: int, **changes: object) -> State:
    plays = list(state.plays)
    plays[number] = replace(plays[number], **changes)
    return replace(state, plays=tuple(plays))
