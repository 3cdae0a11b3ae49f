"""Hints for the mover, and the good choices behind them, which computer players use too."""

from collections.abc import Sequence

from games.engine.protocol import Context, NotNow
from games.octopus.rules.board import place_of
from games.octopus.rules.decks import Fit, best_fits, offered_fits
from games.octopus.rules.events import Event, Hinted
from games.octopus.rules.moves import NoHints, Take
from games.octopus.rules.state import Card, Hint, State, Step
from words.lexicon import Lexicon


def next_hint(state: State, context: Context) -> list[Event]:
    """Reveal a little more to the mover. Returns no events once all has been told."""
    if not context.hints:
        raise NoHints
    hint = _hint_for_step(state, context.lexicon)
    return [] if hint == state.turn.hint else [Hinted(state.turn.seat, hint)]


def _hint_for_step(state: State, lexicon: Lexicon) -> Hint:
    match state.turn.step:
        case Step.JOIN:
            return _join_hint(state, lexicon)
        case Step.MOVE:
            return Hint(space=best_spaces(state, lexicon)[0])
        case Step.PICK:
            return Hint(ending=best_ending(state, lexicon))
        case Step.TAKE:
            if take := best_take(state, lexicon):
                return Hint(owner=take.owner, ending=take.ending, blend=take.blend)
            return Hint(nothing_fits=True)
    raise NotNow


def _join_hint(state: State, lexicon: Lexicon) -> Hint:
    found = best_fits(state.turn.hand, state, lexicon)
    if not found:
        return Hint(nothing_fits=True)
    blend, ending = found[0].blend, found[0].ending
    # A teacher's ruling can change the best word between two hints, which then start again.
    earlier = state.turn.hint
    if earlier is None or earlier.ending != ending:
        return Hint(level=1, more=True, ending=ending)
    if earlier.blend != blend:
        return Hint(level=2, more=True, ending=ending, blend=blend)
    return Hint(level=3, ending=ending, blend=blend, word=blend + ending)


def _count_words(found: Sequence[Fit]) -> tuple[int, int]:
    """Count the blends that make a familiar word, and then those that make any word.

    One that makes a listed word counts twice in the first.
    """
    familiar = {fit.blend for fit in found if fit.familiar}
    listed = {fit.blend for fit in found if fit.listed}
    return len(familiar) + len(listed), len({fit.blend for fit in found})


def best_spaces(state: State, lexicon: Lexicon) -> list[str]:
    """Return the reachable spaces that are best for the mover. Several may tie."""
    board = state.setup.board
    worth = [_count_words(best_fits(blends, state, lexicon)) for blends in state.tips]
    word_in_sight = any(words for _, words in worth)

    def rank(space: str) -> tuple[int, ...]:
        tip = board.tip_reached_from(space)
        if tip is not None and worth[tip][0]:
            return 3, *worth[tip]
        if tip is not None and worth[tip][1]:
            return 2, *worth[tip]
        tentacle, step = place_of(space)
        if tip is None and any(worth[tentacle]):
            return 1, *worth[tentacle], step
        # A new ending may cost a point, so it is welcome only when no word is in sight.
        gains_ending = tip is not None or space in board.ending_spaces
        return 0, not gains_ending if word_in_sight else gains_ending

    ranks = {space: rank(space) for space in state.reachable()}
    best = max(ranks.values())
    return sorted(space for space in ranks if ranks[space] == best)


def best_take(state: State, lexicon: Lexicon) -> Take | None:
    """Choose an opponent's blend that makes a word, and a familiar one if possible."""
    takable = {blend: (place.owner, ending) for place, blend, ending in state.takable()}
    found = best_fits(takable, state, lexicon)
    if not found:
        return None
    return Take(state.turn.seat, *takable[found[0].blend], found[0].blend)


def best_ending(state: State, lexicon: Lexicon) -> str:
    """Choose the chest's ending that most blends fit. Ties do not reveal the chest's order."""
    blends, options = state.on_board, state.setup.options

    def worth(ending: str) -> tuple[int, int]:
        return _count_words(list(offered_fits(blends, [Card(ending)], options, lexicon)))

    return max(sorted(state.chest), key=worth)
