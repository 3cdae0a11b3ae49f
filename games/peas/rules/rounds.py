"""The course of a game: deal, passes, tally, and the next round or the end."""

from games.engine.protocol import Context, Phase, PhaseKind, Round
from games.peas.rules.apply import advance
from games.peas.rules.dealing import tailored_hands
from games.peas.rules.events import Dealt, Event, GameEnded, PassBegan, RoundScored, TallyBegan
from games.peas.rules.letters import together
from games.peas.rules.lucky import lucky_pea
from games.peas.rules.scoring import tally
from games.peas.rules.state import Stage, State


def phase(state: State) -> Phase:
    options = state.setup.options
    break_seconds = state.setup.break_seconds if options.auto_next else None
    now = _round(state)
    match state.stage:
        case Stage.READY if state.round == 0:
            return Phase("new", PhaseKind.BREAK)
        case Stage.READY:
            return Phase("ready", PhaseKind.BREAK, break_seconds, round=now)
        case Stage.PASS:
            key = f"round-{state.round}-pass-{state.pass_number}"
            return Phase(key, PhaseKind.PLAY, options.seconds, state.waiting, round=now)
        case Stage.TALLY:
            return Phase(f"round-{state.round}-tally", PhaseKind.BREAK, break_seconds, round=now)
        case Stage.OVER:
            return Phase("over", PhaseKind.OVER, round=now)


def _round(state: State) -> Round:
    passes = state.setup.seats
    over = state.pass_number - 1 if state.stage is Stage.PASS else state.pass_number
    return Round(
        length=passes,
        left=passes - over,
        played=max(state.round - 1, 0) * passes + over,
        is_last=state.round >= state.last_round,
        together=True,
        seconds=state.setup.options.seconds,
        break_seconds=state.setup.break_seconds,
    )


def deal(state: State, context: Context) -> Dealt:
    """P3 and P11. A bag that runs low gives all that it has."""
    if state.setup.options.is_tailored:
        return Dealt(tailored_hands(state, context))
    hands = []
    for seat in state.seats:
        bag = together(seat.bag, seat.hand)
        hands.append(together(*context.rng.sample(bag, min(state.setup.hand_size, len(bag)))))
    return Dealt(tuple(hands))


def begin_pass(state: State, context: Context) -> list[Event]:
    events: list[Event] = [PassBegan(state.pass_number + 1)]
    if state.setup.options.lucky_pea:
        state = advance(state, events)
        events += filter(None, (lucky_pea(state, seat, context) for seat in state.waiting))
    return events


def then_pass_the_pods(state: State, events: list[Event], context: Context) -> list[Event]:
    """The events, and what follows if they leave every seat done (P9, P17)."""
    state = advance(state, events)
    if state.stage is not Stage.PASS or state.waiting:
        return events
    if state.pass_number == state.setup.seats:
        return [*events, TallyBegan()]
    return [*events, *begin_pass(state, context)]


def go_on(state: State, context: Context) -> list[Event]:
    if state.stage is Stage.READY and state.round > 0:
        return begin_pass(state, context)
    if state.stage is not Stage.TALLY:
        return []
    if state.round >= state.last_round:
        return finish(state)
    events: list[Event] = [RoundScored(tally(state)), deal(state, context)]
    return [*events, *begin_pass(advance(state, events), context)]


def finish(state: State) -> list[Event]:
    return [RoundScored(tally(state)), GameEnded()] if state.in_round else [GameEnded()]
