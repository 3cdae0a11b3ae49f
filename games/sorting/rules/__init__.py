"""The rules of a word sort."""

from games.engine.protocol import Rules
from games.sorting.rules.decide import apply, bot_move, decide, transcript
from games.sorting.rules.state import Event, Move, Options, Setup, State, phase, set_up, start
from games.sorting.rules.view import View, view_for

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
    attempts=lambda state, event: (),  # choosing a column is not spelling
    view=view_for,
    bot_move=bot_move,
    transcript=transcript,
)
