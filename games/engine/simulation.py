"""Whole games between computer players."""

from typing import Any

from games.engine.protocol import (
    Begin,
    Context,
    EventT,
    GoOn,
    MoveT,
    Order,
    PhaseKind,
    Rules,
    SetupT,
)


def play_out(
    rules: Rules[Any, SetupT, Any, MoveT, EventT], setup: SetupT, context: Context
) -> list[EventT]:
    state = rules.start(setup)
    history: list[EventT] = []
    move: MoveT | Order = Begin()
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
