"""Pea Pods: build a word, pass the pod, and make a new word from the one that arrives."""

from games.engine.protocol import Rules
from games.peas.rules import apply, bots, decide
from games.peas.rules.attempts import tries
from games.peas.rules.bots import bot_move
from games.peas.rules.events import Event
from games.peas.rules.moves import Move
from games.peas.rules.options import GENTLE, PRINTED, Options, Setup, set_up
from games.peas.rules.state import State, phase, scores, start
from games.peas.rules.view import TableView, view_for

RULES: Rules[Options, Setup, State, Move, Event, TableView] = Rules(
    options_type=Options,
    setup_type=Setup,
    state_type=State,
    move_type=Move,
    event_type=Event,
    printed=PRINTED,
    gentle=GENTLE,
    set_up=set_up,
    start=start,
    decide=decide.decide,
    apply=apply.apply,
    phase=phase,
    scores=scores,
    attempts=tries,
    view=view_for,
    bot_move=bot_move,
    transcript=bots.transcript,
)
