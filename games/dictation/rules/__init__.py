"""Dictation: hear a word and spell it. It is the five-minute check, and, coached, solo practice."""

from games.dictation.rules.attempts import tries
from games.dictation.rules.bots import bot_move, transcript
from games.dictation.rules.decide import apply, decide
from games.dictation.rules.state import Event, Move, Options, Setup, State, phase, set_up, start
from games.dictation.rules.view import View, view
from games.engine.protocol import Rules

RULES: Rules[Options, Setup, State, Move, Event, View] = Rules(
    options_type=Options,
    setup_type=Setup,
    state_type=State,
    move_type=Move,
    event_type=Event,
    printed=Options(),
    gentle=Options(recorded=True, coached=True),
    set_up=set_up,
    start=start,
    decide=decide,
    apply=apply,
    phase=phase,
    scores=lambda state: (0,) * state.setup.seats,  # it is no contest
    attempts=tries,
    view=view,
    bot_move=bot_move,
    transcript=transcript,
)
