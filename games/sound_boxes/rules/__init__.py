"""The rules of Spell. docs/developers/practice.md describes them."""

from games.engine.protocol import Rules
from games.sound_boxes.rules.apply import apply
from games.sound_boxes.rules.attempts import attempts_in
from games.sound_boxes.rules.bots import bot_move, transcript
from games.sound_boxes.rules.decide import decide
from games.sound_boxes.rules.state import Event, Move, Options, Setup, State, phase, set_up, start
from games.sound_boxes.rules.view import View, view_for

RULES: Rules[Options, Setup, State, Move, Event, View] = Rules(
    options_type=Options,
    setup_type=Setup,
    state_type=State,
    move_type=Move,
    event_type=Event,
    printed=Options(),
    gentle=Options(),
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
