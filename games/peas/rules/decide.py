"""Turns a move or an order into events, or refuses it."""

from games.engine.protocol import (
    AcceptWord,
    Begin,
    Command,
    Context,
    GoOn,
    LastRound,
    NotNow,
    Stop,
    TimeUp,
)
from games.peas.rules import rounds
from games.peas.rules.building import at_the_buzzer, judge
from games.peas.rules.challenges import challenge
from games.peas.rules.corrections import accept_word
from games.peas.rules.events import CouldNotGo, Event, LastRoundCalled, TimerTurned
from games.peas.rules.hints import next_hint
from games.peas.rules.moves import AskHint, AtePeas, Build, CantGo, Challenge, Move
from games.peas.rules.refusals import AlreadyDone
from games.peas.rules.state import Stage, State


def decide(state: State, move: Move | Command, context: Context) -> list[Event]:
    if isinstance(move, Command):
        return [] if state.stage is Stage.OVER else _obey(state, move, context)
    if move.seat not in range(state.setup.seats):
        raise NotNow
    match move:
        case AtePeas():
            if state.stage is not Stage.READY or state.round == 0:
                raise NotNow
            return [TimerTurned(move.seat), *rounds.begin_pass(state, context)]
        case Challenge():
            return [challenge(state, move, context)]
        case _:
            return rounds.then_pass_the_pods(state, _take_turn(state, move, context), context)


def _take_turn(state: State, move: Build | CantGo | AskHint, context: Context) -> list[Event]:
    if state.stage is not Stage.PASS:
        raise NotNow
    if state.seats[move.seat].turn.done:
        raise AlreadyDone
    match move:
        case Build():
            return [judge(state, move, context, finished=True)]
        case CantGo():
            return [CouldNotGo(move.seat)]
        case AskHint():
            return next_hint(state, move.seat, context)


def _obey(state: State, order: Command, context: Context) -> list[Event]:
    match order:
        case Begin():
            return [rounds.deal(state, context)] if state.round == 0 else []
        case GoOn():
            return rounds.go_on(state, context)
        case TimeUp(drafts):
            late = [seat for seat in state.waiting if seat in drafts]
            events = [at_the_buzzer(state, seat, drafts[seat], context) for seat in late]
            return rounds.then_pass_the_pods(state, events, context)
        case LastRound():
            present = max(state.round, 1)
            return [LastRoundCalled(present)] if present < state.last_round else []
        case Stop():
            return rounds.finish(state)
        case AcceptWord(word):
            return rounds.then_pass_the_pods(state, accept_word(state, word, context), context)
