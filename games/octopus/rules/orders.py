"""What the clock and the teacher can do to a game."""

from random import Random

from games.engine.protocol import AcceptWord, Begin, Command, Context, LastRound, Stop, TimeUp
from games.octopus.rules import events
from games.octopus.rules.events import Event
from games.octopus.rules.setup import Setup
from games.octopus.rules.state import Finish, NewsKind, State, Step
from games.octopus.rules.turns import after, then_end_turn, then_end_turn_if_hand_empty
from words.lexicon import Lexicon


def obey(state: State, order: Command, context: Context) -> list[Event]:
    turn = state.turn
    if turn.step is Step.OVER:
        return []
    match order:
        case Begin() if turn.step is Step.DEAL:
            return [_deal(state.setup, context.rng)]
        case TimeUp(drafts) if turn.step is not Step.DEAL and turn.seat in drafts:  # O19
            timed_out = events.Announced(turn.seat, NewsKind.TIME_RAN_OUT)
            return then_end_turn(state, [timed_out, *_cut_short(state)], context.lexicon)
        case LastRound() if not state.last_round:
            return [events.LastRoundCalled()]
        case Stop():
            return [*_cut_short(state), events.Ended(Finish.STOPPED)]
        case AcceptWord(word):
            return _accept(state, word, context.lexicon)
    return []


def _deal(setup: Setup, rng: Random) -> events.Dealt:
    tentacles, seats = setup.board.tentacles, setup.seats
    blends = rng.sample(setup.blends, len(setup.blends))[: tentacles * setup.blends_per_tip]
    endings = rng.sample(setup.endings, len(setup.endings))
    dealt = seats * setup.endings_per_seat
    return events.Dealt(
        first_seat=rng.randrange(seats),
        tips=tuple(tuple(blends[tip::tentacles]) for tip in range(tentacles)),
        endings=tuple(tuple(endings[seat:dealt:seats]) for seat in range(seats)),
        chest=tuple(endings[dealt:]),
    )


def _cut_short(state: State) -> list[Event]:
    turn = state.turn
    if not turn.hand:
        return []
    if turn.taken_from:
        return [events.HandReturned(turn.seat)]
    return [events.HandReturned(turn.seat), events.WentHome(turn.seat)]


def _accept(state: State, word: str, lexicon: Lexicon) -> list[Event]:
    corrections: list[Event] = []
    now = state
    for seat in range(state.setup.seats):
        if correction := _correction(now, seat, word):
            corrections.append(correction)
            now = after(now, [correction])
    if not corrections:
        return []
    if state.turn.hand:
        return then_end_turn_if_hand_empty(state, corrections, lexicon)
    if not now.on_board:  # O14
        corrections.append(events.Ended(Finish.BOARD_EMPTY))
    return corrections


def _correction(state: State, seat: int, word: str) -> events.WordAccepted | None:
    player = state.players[seat]
    for miss in player.misses:
        if miss.blend + player.cards[miss.card].ending != word:
            continue
        if seat == state.turn.seat and miss.blend in state.turn.hand:
            return events.WordAccepted(seat, miss.blend, miss.card, from_tip=None)
        for tip, blends in enumerate(state.tips):
            if miss.blend in blends:
                return events.WordAccepted(seat, miss.blend, miss.card, from_tip=tip)
    return None
