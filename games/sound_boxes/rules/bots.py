"""A computer player, which spells for sample histories and tests."""

from collections.abc import Sequence

from games.engine.protocol import Context
from games.sound_boxes.rules.state import Event, Move, Next, Setup, Spell, Spelled, State
from words.entries import is_blocked, is_entry


def bot_move(state: State, seat: int, context: Context, error_rate: float) -> Move:
    """Spell the present word, wrongly at `error_rate`, or go on from one that is on show."""
    turn, rng = state.turn, context.rng
    if turn is None or turn.is_solved or turn.is_looking:
        return Next(seat)
    word, board = state.word_of(turn.ask).word, turn.board
    slips = not turn.is_guided and rng.random() < error_rate
    if not board.support:
        wrong = [
            written
            for written in (context.misspell(word.lower()) if slips else ())
            if is_entry(written) and not is_blocked(written, context.lexicon)
        ]
        return Spell(seat, letters=rng.choice(wrong) if wrong else word)
    tiles = [board.boxes[at].letters for at in board.empty]
    if slips:
        spare = [tile for tile in board.tiles if tile not in tiles]
        tiles = [*tiles[:-1], rng.choice(spare)] if spare else rng.sample(tiles, len(tiles))
    return Spell(seat, tiles=",".join(tiles))


def transcript(setup: Setup, events: Sequence[Event]) -> dict[str, object]:
    """Describe a whole sitting as one line of JSON."""
    return {
        "words": [each.word for each in setup.options.words],
        "written": [event.written for event in events if isinstance(event, Spelled)],
    }
