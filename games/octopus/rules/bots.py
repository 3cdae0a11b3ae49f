"""Computer players, and the transcript that `simulate` prints of their games."""

from collections.abc import Sequence

from games.engine.protocol import Context, NotNow
from games.octopus.rules import moves
from games.octopus.rules.apply import apply
from games.octopus.rules.decks import best_fits, fits_in_play
from games.octopus.rules.events import Event, Moved, Spun
from games.octopus.rules.hints import best_ending, best_spaces, best_take
from games.octopus.rules.options import Setup
from games.octopus.rules.state import Player, State, Step, scores, start
from words.lexicon import Lexicon, Verdict

ODDS_OF_CHOOSING_BLINDLY = 0.15
ODDS_OF_OVERLOOKING_A_WORD = 0.1


def bot_move(state: State, seat: int, context: Context, error_rate: float) -> moves.Move:
    """Choose the next move at a child's level, joining a non-word at `error_rate`."""
    rng, lexicon = context.rng, context.lexicon
    blindly = rng.random() < ODDS_OF_CHOOSING_BLINDLY
    match state.turn.step:
        case Step.SPIN:
            return moves.Spin(seat)
        case Step.MOVE:
            spaces = sorted(state.reachable()) if blindly else best_spaces(state, lexicon)
            return moves.Go(seat, rng.choice(spaces))
        case Step.PICK:
            ending = rng.choice(state.chest) if blindly else best_ending(state, lexicon)
            return moves.Pick(seat, ending)
        case Step.TAKE:
            place, blend, ending = rng.choice(state.takable())
            any_take = moves.Take(seat, place.owner, ending, blend)
            return any_take if blindly else best_take(state, lexicon) or any_take
        case Step.JOIN:
            return (
                _wrong_join(state, context, error_rate)
                or _right_join(state, context)
                or _return_blend(state, context)
            )
    raise NotNow


def _wrong_join(state: State, context: Context, error_rate: float) -> moves.Join | None:
    """Perhaps join a non-word. Each blend misses once a turn at most, so the turn ends."""
    if context.rng.random() >= error_rate:
        return None
    wrong = [
        moves.Join(state.turn.seat, blend, card.ending)
        for blend in state.turn.hand
        if blend not in state.turn.tried_wrongly
        for card in state.mover.cards
        if blend not in card.blends
        and context.lexicon.check(blend + card.ending) is Verdict.UNKNOWN
    ]
    return context.rng.choice(wrong) if wrong else None


def _right_join(state: State, context: Context) -> moves.Join | None:
    found = best_fits(state.turn.hand, state, context.lexicon)
    if not found or context.rng.random() < ODDS_OF_OVERLOOKING_A_WORD:
        return None
    if found[0].familiar or _only_unfamiliar_words_remain(state, context.lexicon):
        return moves.Join(state.turn.seat, found[0].blend, found[0].ending)
    return None


def _only_unfamiliar_words_remain(state: State, lexicon: Lexicon) -> bool:
    """Return whether the game cannot end (O17) until somebody plays an unfamiliar word."""
    return not state.chest and not any(fit.familiar for fit in fits_in_play(state, lexicon))


def _return_blend(state: State, context: Context) -> moves.Move:
    turn = state.turn
    if turn.taken_from:
        return moves.GiveBack(turn.seat)
    return moves.PutBack(turn.seat, turn.hand[0], context.rng.randrange(len(state.tips)))


def transcript(setup: Setup, events: Sequence[Event]) -> dict[str, object]:
    """Describe a whole game as one line of `simulate`."""
    state = start(setup)
    turns: dict[int, dict[str, object]] = {}  # by number, so that a second spin replaces the first
    for event in events:
        if isinstance(event, Spun):
            turns[state.turn.number] = {"seat": event.seat, "spin": event.spin}
        elif isinstance(event, Moved):
            turns[state.turn.number]["to"] = event.path[-1]
        state = apply(state, event)
    return {
        "seats": setup.seats,
        "scores": list(scores(state)),
        "turns": list(turns.values()),
        "cards": [_blends_by_ending(player) for player in state.players],
        "left": sorted(state.on_board + state.set_aside),
    }


def _blends_by_ending(player: Player) -> dict[str, list[str]]:
    stacks: dict[str, list[str]] = {}
    for card in player.cards:
        stacks.setdefault(card.ending, []).extend(card.blends)
    return stacks
