"""The rules of Pea Pods.

`decide` turns a move or a command into events, and `apply` turns an event into the next state.
Numbers such as P8 name the rules in docs/developers/rules.md.
"""

from games.engine.protocol import Rules
from games.peas.rules.apply import apply
from games.peas.rules.attempts import attempts_in
from games.peas.rules.bots import bot_move, transcript
from games.peas.rules.decide import decide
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
    decide=decide,
    apply=apply,
    phase=phase,
    scores=scores,
    attempts=attempts_in,
    view=view_for,
    bot_move=bot_move,
    transcript=transcript,
)
