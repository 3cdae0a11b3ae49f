"""Octopus Blends: collect blends from the tentacles and join them to your endings.

`decide` turns a move or a command into events, and `apply` turns an event into the next state.
Numbers such as O7 name the rules in docs/developers/rules.md.
"""

from games.engine.protocol import Rules
from games.octopus.rules.apply import apply
from games.octopus.rules.attempts import attempts_in
from games.octopus.rules.bots import bot_move, transcript
from games.octopus.rules.decide import decide
from games.octopus.rules.events import Event
from games.octopus.rules.moves import Move
from games.octopus.rules.options import GENTLE, PRINTED, Options, Setup, set_up
from games.octopus.rules.state import State, phase, scores, start
from games.octopus.rules.view import View, view_for

RULES: Rules[Options, Setup, State, Move, Event, View] = Rules(
    options_type=Options,
    setup_type=Setup,
    state_type=State,
    move_type=Move,
    event_type=Event,
    printed=PRINTED,
    gentle=GENTLE,
    set_up=set_up,
    start=start,
    decide=decide,
    apply=apply,
    phase=phase,
    scores=scores,
    attempts=attempts_in,
    view=view_for,
    bot_move=bot_move,
    transcript=transcript,
)
