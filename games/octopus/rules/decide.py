"""Whose move it is and which moves suit the step. The rules of each are in `plays`."""

from games.engine.protocol import Command, Context, NotNow
from games.octopus.rules import moves, orders, plays
from games.octopus.rules.events import Event
from games.octopus.rules.hints import give_hint
from games.octopus.rules.refusals import NotYourTurn
from games.octopus.rules.state import State, Step


def decide(state: State, move: moves.Move | Command, context: Context) -> list[Event]:
    if isinstance(move, Command):
        return orders.obey(state, move, context)
    turn, lexicon = state.turn, context.lexicon
    if turn.step in (Step.DEAL, Step.OVER):
        raise NotNow
    if move.seat != turn.seat:
        raise NotYourTurn
    match move:
        case moves.Spin() if turn.step is Step.SPIN:
            return plays.spin(state, context)
        case moves.Go() if turn.step is Step.MOVE:
            return plays.go(state, move, lexicon)
        case moves.Take() if turn.step is Step.TAKE:
            return plays.take(state, move)
        case moves.Pick() if turn.step is Step.PICK:
            return plays.pick(state, move, lexicon)
        case moves.Join() if turn.step is Step.JOIN:
            return plays.join(state, move, lexicon)
        case moves.PutBack() if turn.from_tip is not None:
            return plays.put_back(state, move, lexicon)
        case moves.GiveBack() if turn.taken_from:
            return plays.give_back(state, lexicon)
        case moves.AskHint():
            return give_hint(state, context)
    raise NotNow
