"""How a turn ends, and with it perhaps the game."""

from functools import reduce

from games.octopus.rules.apply import apply
from games.octopus.rules.events import Announced, Ended, EndingGained, Event, TurnPassed, WentHome
from games.octopus.rules.fits import fits_in_play
from games.octopus.rules.state import Finish, NewsKind, State
from words.lexicon import Lexicon


def after(state: State, events: list[Event]) -> State:
    return reduce(apply, events, state)


def draw_ending(state: State) -> Event:
    if not state.chest:
        return Announced(state.turn.seat, NewsKind.CHEST_EMPTY)
    return EndingGained(state.turn.seat, state.chest[0], chosen=False)


def then_end_turn(state: State, events: list[Event], lexicon: Lexicon) -> list[Event]:
    state = after(state, events)
    next_seat = (state.turn.seat + 1) % state.setup.seats
    if not state.on_board:
        return [*events, Ended(Finish.BOARD_EMPTY)]  # O14
    if not state.chest and not any(fits_in_play(state, lexicon)):
        return [*events, Ended(Finish.NOTHING_FITS)]  # O17
    if state.last_round and next_seat == state.first_seat:
        return [*events, Ended(Finish.LAST_ROUND)]
    return [*events, TurnPassed(next_seat)]


def then_end_turn_if_hand_empty(state: State, events: list[Event], lexicon: Lexicon) -> list[Event]:
    now = after(state, events)
    if now.turn.hand:
        return events
    if now.turn.from_tip is not None:  # O10
        events = [*events, WentHome(now.turn.seat)]
        if now.on_board:  # O14: the last turn draws no ending
            events.append(draw_ending(now))
    return then_end_turn(state, events, lexicon)
