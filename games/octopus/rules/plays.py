"""The events that follow from each move, once it is known to be in turn and in step."""

from games.engine.protocol import Context, TryAnotherWord
from games.octopus.rules import events, moves, refusals
from games.octopus.rules.events import Announced, Event
from games.octopus.rules.fits import back_of, best_first, fits
from games.octopus.rules.setup import PICK_AN_ENDING, TAKE_A_BLEND
from games.octopus.rules.state import NewsKind, State, Step
from games.octopus.rules.turns import draw_ending, then_end_turn, then_end_turn_if_hand_empty
from words.lexicon import Lexicon, Verdict


def spin(state: State, context: Context) -> list[Event]:
    seat = state.turn.seat
    face = context.rng.randrange(len(state.setup.spinner))
    says = state.setup.spinner[face]
    if says == TAKE_A_BLEND and not state.setup.options.taking:
        return [events.Spun(seat, face, says, Step.SPIN), Announced(seat, NewsKind.SPIN_AGAIN)]

    if says == TAKE_A_BLEND:  # O12
        step, obstacle = Step.TAKE, None if state.takable() else NewsKind.NOTHING_TO_TAKE
    elif says == PICK_AN_ENDING:  # O13
        step, obstacle = Step.PICK, None if state.chest else NewsKind.CHEST_EMPTY
    else:
        step, obstacle = Step.MOVE, None
    spun = events.Spun(seat, face, says, step)
    if obstacle:
        return then_end_turn(state, [spun, Announced(seat, obstacle)], context.lexicon)
    return [spun]


def go(state: State, move: moves.Go, lexicon: Lexicon) -> list[Event]:
    seat, board = move.seat, state.setup.board
    path = state.reachable().get(move.to)
    if path is None:
        raise refusals.OutOfReach
    so_far: list[Event] = [events.Moved(seat, path)]

    tip = board.tip_reached_from(move.to)
    if tip is None:
        if move.to in board.ending_spaces:  # O11
            so_far.append(draw_ending(state))
        return then_end_turn(state, so_far, lexicon)

    if move.to != board.tip_space(tip):
        so_far.append(events.TreasureFound(seat, tip))
    if blends := state.tips[tip]:
        return [*so_far, events.PickedUp(seat, tip, blends, last_blend=len(state.on_board) == 1)]
    so_far += [Announced(seat, NewsKind.EMPTY_TIP, tip), events.WentHome(seat), draw_ending(state)]
    return then_end_turn(state, so_far, lexicon)


def take(state: State, move: moves.Take) -> list[Event]:
    for place, blend, ending in state.takable():
        if (place.owner, ending, blend) == (move.owner, move.ending, move.blend):
            return [events.Took(move.seat, place, blend)]
    raise refusals.NotThereToTake


def pick(state: State, move: moves.Pick, lexicon: Lexicon) -> list[Event]:
    if move.ending not in state.chest:
        raise refusals.NotInChest
    return then_end_turn(state, [events.EndingGained(move.seat, move.ending, chosen=True)], lexicon)


def join(state: State, move: moves.Join, lexicon: Lexicon) -> list[Event]:
    if move.blend not in state.turn.hand:
        raise refusals.NotInHand
    card = _card_to_join(state, move)
    verdict = lexicon.check(move.blend + move.ending)
    if verdict is Verdict.BLOCKED:
        raise TryAnotherWord
    if verdict is Verdict.UNKNOWN:  # O18
        back = back_of(move.ending, state.setup.blends, lexicon)
        return [events.WordMissed(move.seat, move.blend, card, back)]
    made = events.WordMade(move.seat, move.blend, card)
    return then_end_turn_if_hand_empty(state, [made], lexicon)


def put_back(state: State, move: moves.PutBack, lexicon: Lexicon) -> list[Event]:
    turn = state.turn
    if move.blend and move.blend not in turn.hand:
        raise refusals.NotInHand
    if move.tip not in range(len(state.tips)):
        raise refusals.NoSuchTip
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
    return then_end_turn_if_hand_empty(state, let_go, lexicon)


def give_back(state: State, lexicon: Lexicon) -> list[Event]:
    (blend,) = state.turn.hand
    given = events.GaveBack(state.turn.seat, blend, _familiar_ending(state, blend, lexicon))
    return then_end_turn(state, [given], lexicon)


def _card_to_join(state: State, move: moves.Join) -> int:
    """Of two cards with the same ending, the one with fewer blends takes the next."""
    cards = state.mover.cards
    named = [index for index, card in enumerate(cards) if card.ending == move.ending]
    if not named:
        raise refusals.NotYourEnding
    free = [index for index in named if move.blend not in cards[index].blends]
    if not free:  # O9
        raise refusals.AlreadyMade
    return min(free, key=lambda index: len(cards[index].blends))


def _familiar_ending(state: State, blend: str, lexicon: Lexicon) -> str:
    found = best_first(fits([blend], state.mover.cards, lexicon))
    return found[0].ending if found and found[0].familiar else ""
