"""The rules of a dictation, which serve the five-minute check and placement."""

from games.dictation.rules.attempts import attempts_in
from games.dictation.rules.bots import bot_move, transcript
from games.dictation.rules.decide import apply, decide
from games.dictation.rules.state import Event, Move, Options, Setup, State, phase, set_up, start
from games.dictation.rules.view import View, view_for
from games.engine.protocol import Rules

RULES: Rules[Options, Setup, State, Move, Event, View] = Rules(
    options_type=Options,
    setup_type=Setup,
    state_type=State,
    move_type=Move,
    event_type=Event,
    printed=Options(),
    gentle=Options(recorded=True),
    set_up=set_up,
    start=start,
    decide=decide,
    apply=apply,
    phase=phase,
    scores=lambda state: (0,) * state.setup.seats,  # it is no contest
    attempts=attempts_in,
    view=view_for,
    bot_move=bot_move,
    transcript=transcript,
)
