"""Turns a move or a command into events, or refuses it."""

from random import Random

from games.engine.protocol import (
    AcceptWord,
    Begin,
    Command,
    Context,
    LastRound,
    NotNow,
    Stop,
    TimeUp,
    TryAnotherWord,
)
from games.octopus.rules import events, moves
from games.octopus.rules.apply import advance
from games.octopus.rules.decks import back_of, best_fits, fits_in_play
from games.octopus.rules.events import Announced, Ended, EndingGained, Event, TurnPassed, WentHome
from games.octopus.rules.hints import next_hint
from games.octopus.rules.moves import NotYourTurn
from games.octopus.rules.options import PICK_AN_ENDING, TAKE_A_BLEND, Setup
from games.octopus.rules.state import Finish, NewsKind, State, Step
from words.lexicon import Lexicon, Verdict


def decide(state: State, move: moves.Move | Command, context: Context) -> list[Event]:
    """Return the events that a move or a command causes. Raises a Refusal for a bad move."""
    if isinstance(move, Command):
        return _decide_command(state, move, context)
    turn, lexicon = state.turn, context.lexicon
    if turn.step in (Step.DEAL, Step.OVER):
        raise NotNow
    if move.seat != turn.seat:
        raise NotYourTurn
    match move:
        case moves.Spin() if turn.step is Step.SPIN:
            return _spin(state, context)
        case moves.Go() if turn.step is Step.MOVE:
            return _go(state, move, lexicon)
        case moves.Take() if turn.step is Step.TAKE:
            return _take(state, move)
        case moves.Pick() if turn.step is Step.PICK:
            return _pick(state, move, lexicon)
        case moves.Join() if turn.step is Step.JOIN:
            return _join(state, move, lexicon)
        case moves.PutBack() if turn.from_tip is not None:
            return _put_back(state, move, lexicon)
        case moves.GiveBack() if turn.taken_from:
            return _give_back(state, lexicon)
        case moves.AskHint():
            return next_hint(state, context)
    raise NotNow


def _spin(state: State, context: Context) -> list[Event]:
    seat = state.turn.seat
    face = context.rng.randrange(len(state.setup.spinner))
    result = state.setup.spinner[face]
    if result == TAKE_A_BLEND and not state.setup.options.taking:
        return [events.Spun(seat, face, result, Step.SPIN), Announced(seat, NewsKind.SPIN_AGAIN)]

    if result == TAKE_A_BLEND:  # O12
        step, obstacle = Step.TAKE, None if state.takable() else NewsKind.NOTHING_TO_TAKE
    elif result == PICK_AN_ENDING:  # O13
        step, obstacle = Step.PICK, None if state.chest else NewsKind.CHEST_EMPTY
    else:
        step, obstacle = Step.MOVE, None
    spun = events.Spun(seat, face, result, step)
    if obstacle:
        return _end_turn(state, [spun, Announced(seat, obstacle)], context.lexicon)
    return [spun]


def _go(state: State, move: moves.Go, lexicon: Lexicon) -> list[Event]:
    seat, board = move.seat, state.setup.board
    path = state.reachable().get(move.to)
    if path is None:
        raise moves.OutOfReach
    so_far: list[Event] = [events.Moved(seat, path)]

    tip = board.tip_reached_from(move.to)
    if tip is None:
        if move.to in board.ending_spaces:  # O11
            so_far.append(_draw_ending(state))
        return _end_turn(state, so_far, lexicon)

    if move.to != board.tip_space(tip):
        so_far.append(events.TreasureFound(seat, tip))
    if blends := state.tips[tip]:
        return [*so_far, events.PickedUp(seat, tip, blends, last_blend=len(state.on_board) == 1)]
    so_far += [Announced(seat, NewsKind.EMPTY_TIP, tip), events.WentHome(seat), _draw_ending(state)]
    return _end_turn(state, so_far, lexicon)


def _take(state: State, move: moves.Take) -> list[Event]:
    for place, blend, ending in state.takable():
        if (place.owner, ending, blend) == (move.owner, move.ending, move.blend):
            return [events.Took(move.seat, place, blend)]
    raise moves.NotThereToTake


def _pick(state: State, move: moves.Pick, lexicon: Lexicon) -> list[Event]:
    if move.ending not in state.chest:
        raise moves.NotInChest
    return _end_turn(state, [events.EndingGained(move.seat, move.ending, chosen=True)], lexicon)


def _join(state: State, move: moves.Join, lexicon: Lexicon) -> list[Event]:
    if move.blend not in state.turn.hand:
        raise moves.NotInHand
    card = _card_to_join(state, move)
    verdict = lexicon.check(move.blend + move.ending)
    if verdict is Verdict.BLOCKED:
        raise TryAnotherWord
    if verdict is Verdict.UNKNOWN:  # O18
        back = back_of(move.ending, state.setup.blends, lexicon, state.setup.options)
        return [events.WordMissed(move.seat, move.blend, card, back)]
    made = events.WordMade(move.seat, move.blend, card)
    return _end_turn_if_hand_empty(state, [made], lexicon)


def _put_back(state: State, move: moves.PutBack, lexicon: Lexicon) -> list[Event]:
    turn = state.turn
    if move.blend and move.blend not in turn.hand:
        raise moves.NotInHand
    if move.tip not in range(len(state.tips)):
        raise moves.NoSuchTip
    hand = list(turn.hand)
    let_go: list[Event] = []
    for blend in (move.blend,) if move.blend else turn.hand:
        hand.remove(blend)
        # A word is not passed over while a second copy of its blend is still in hand.
        fitted = "" if blend in hand else _familiar_ending(state, blend, lexicon)
        if turn.last_blend:  # O14
            let_go.append(events.SetAside(move.seat, blend, fitted))
        else:
            let_go.append(events.LaidAtTip(move.seat, blend, fitted, move.tip))
    return _end_turn_if_hand_empty(state, let_go, lexicon)


def _give_back(state: State, lexicon: Lexicon) -> list[Event]:
    (blend,) = state.turn.hand
    given = events.GaveBack(state.turn.seat, blend, _familiar_ending(state, blend, lexicon))
    return _end_turn(state, [given], lexicon)


def _card_to_join(state: State, move: moves.Join) -> int:
    """Return the index of the card to join. Of two alike, it is the one with fewer blends."""
    cards = state.mover.cards
    named = [index for index, card in enumerate(cards) if card.ending == move.ending]
    if not named:
        raise moves.NotYourEnding
    free = [index for index in named if move.blend not in cards[index].blends]
    if not free:  # O9
        raise moves.AlreadyMade
    return min(free, key=lambda index: len(cards[index].blends))


def _familiar_ending(state: State, blend: str, lexicon: Lexicon) -> str:
    """Return an ending of the mover's that makes a familiar word with the blend, or ""."""
    found = best_fits([blend], state, lexicon)
    return found[0].ending if found and found[0].familiar else ""


def _decide_command(state: State, command: Command, context: Context) -> list[Event]:
    turn = state.turn
    if turn.step is Step.OVER:
        return []
    match command:
        case Begin() if turn.step is Step.DEAL:
            return [_deal(state.setup, context.rng)]
        case TimeUp(drafts) if turn.step is not Step.DEAL and turn.seat in drafts:  # O19
            timed_out = events.Announced(turn.seat, NewsKind.TIME_RAN_OUT)
            return _end_turn(state, [timed_out, *_abandon_hand(state)], context.lexicon)
        case LastRound() if not state.last_round:
            return [events.LastRoundCalled()]
        case Stop():
            return [*_abandon_hand(state), events.Ended(Finish.STOPPED)]
        case AcceptWord(word):
            return _accept_word(state, word, context.lexicon)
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


def _abandon_hand(state: State) -> list[Event]:
    turn = state.turn
    if not turn.hand:
        return []
    if turn.taken_from:
        return [events.HandReturned(turn.seat)]
    return [events.HandReturned(turn.seat), events.WentHome(turn.seat)]


def _accept_word(state: State, word: str, lexicon: Lexicon) -> list[Event]:
    """Correct the misses of a word that the teacher has accepted."""
    corrections: list[Event] = []
    now = state
    for seat in range(state.setup.seats):
        if correction := _correction(now, seat, word):
            corrections.append(correction)
            now = advance(now, [correction])
    if not corrections:
        return []
    if state.turn.hand:
        return _end_turn_if_hand_empty(state, corrections, lexicon)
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


def _draw_ending(state: State) -> Event:
    if not state.chest:
        return Announced(state.turn.seat, NewsKind.CHEST_EMPTY)
    return EndingGained(state.turn.seat, state.chest[0], chosen=False)


def _end_turn(state: State, events: list[Event], lexicon: Lexicon) -> list[Event]:
    """Return the events, plus the passing of the turn or the end of the game."""
    state = advance(state, events)
    next_seat = (state.turn.seat + 1) % state.setup.seats
    if not state.on_board:
        return [*events, Ended(Finish.BOARD_EMPTY)]  # O14
    if not state.chest and not any(fits_in_play(state, lexicon)):
        return [*events, Ended(Finish.NOTHING_FITS)]  # O17
    if state.last_round and next_seat == state.first_seat:
        return [*events, Ended(Finish.LAST_ROUND)]
    return [*events, TurnPassed(next_seat)]


def _end_turn_if_hand_empty(state: State, events: list[Event], lexicon: Lexicon) -> list[Event]:
    now = advance(state, events)
    if now.turn.hand:
        return events
    if now.turn.from_tip is not None:  # O10
        events = [*events, WentHome(now.turn.seat)]
        if now.on_board:  # O14: the last turn draws no ending
            events.append(_draw_ending(now))
    return _end_turn(state, events, lexicon)
