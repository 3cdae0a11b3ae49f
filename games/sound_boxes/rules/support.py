"""How much support a word gets, and the boxes and tiles that give it."""

from collections.abc import Collection

from msgspec.structs import replace

from games.engine.practice import Support
from games.engine.protocol import Context
from games.sound_boxes.rules.state import Ask, Board, Options, Seat
from words.sound_boxes import MOST_BOXES, Box, boxes_of, fillable, safely_emptied, tiles_for

MISSES_TO_STEP_UP = 2
RIGHT_TO_STEP_DOWN = 3
_MOST_STEPS_UP, _MOST_STEPS_DOWN = 2, 1
_WRONG_TILES = {Support.EXTRA_TILES: 3, Support.OWN_TILES: 0, Support.FIRST_SOUND: 2}


def after_first_try(seat: Seat, *, right: bool) -> Seat:
    """Step support up or down after a run of first tries. One miss takes back a step down."""
    run = max(seat.run, 0) + 1 if right else min(seat.run, 0) - 1
    if run >= RIGHT_TO_STEP_DOWN:
        return replace(seat, run=0, extra_support=max(seat.extra_support - 1, -_MOST_STEPS_DOWN))
    if run <= -MISSES_TO_STEP_UP or (not right and seat.extra_support < 0):
        return replace(seat, run=0, extra_support=min(seat.extra_support + 1, _MOST_STEPS_UP))
    return replace(seat, run=run)


def first_board(options: Options, seat: Seat, ask: Ask, context: Context) -> Board:
    """Return the board on which a word is given."""
    word = options.words[ask.number]
    boxes = boxes_of(word.word)
    # Only a beginner is stepped up as far as first sounds, and not for a word such as "of".
    is_beginner = any(each.support is Support.FIRST_SOUND for each in options.words)
    most = Support.FIRST_SOUND if is_beginner and not word.tricky else Support.OWN_TILES
    support = Support(max(min(word.support + seat.extra_support, most), ask.least_support))
    if support is Support.NONE or len(fillable(boxes)) > MOST_BOXES:
        return Board(support=Support.NONE, boxes=boxes)
    empty = fillable(boxes)[:1] if support is Support.FIRST_SOUND else fillable(boxes)
    return tile_board(options, support, boxes, empty, context)


def tile_board(
    options: Options,
    support: Support,
    boxes: tuple[Box, ...],
    empty: Collection[int],
    context: Context,
) -> Board:
    """Return a board with these boxes to fill. In place of the alphabet, it has extra tiles."""
    support = max(support, Support.EXTRA_TILES)
    empty = safely_emptied(boxes, empty, context.lexicon)
    tiles = tiles_for(
        boxes,
        empty,
        wrong=min(_WRONG_TILES[support], len(empty) + 1),
        taught=options.taught,
        lexicon=context.lexicon,
        rng=context.rng,
        clear_of_doubt=support is Support.FIRST_SOUND,
    )
    return Board(support=support, boxes=boxes, empty=tuple(empty), tiles=tiles)
