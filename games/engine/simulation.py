"""Plays whole games between computer players."""

from games.engine.protocol import (
    Begin,
    Command,
    Context,
    EventT,
    GoOn,
    MoveT,
    OptionsT,
    PhaseKind,
    Rules,
    SetupT,
    StateT,
    ViewT,
)


def simulate_game(
    rules: Rules[OptionsT, SetupT, StateT, MoveT, EventT, ViewT], setup: SetupT, context: Context
) -> list[EventT]:
    """Play one game with a computer player in every seat, and return its events."""
    state = rules.start(setup)
    history: list[EventT] = []
    move: MoveT | Command = Begin()
    while True:
        events = rules.decide(state, move, context)
        history.extend(events)
        state = rules.advance(state, events)
        phase = rules.phase(state)
        if phase.kind is PhaseKind.OVER:
            return history
        if phase.kind is PhaseKind.BREAK:
            move = GoOn()
        else:
            move = rules.bot_move(state, phase.waiting[0], context, 0)
