"""Turns a move or a command into events."""

from collections import Counter

from games.engine.practice import Support
from games.engine.protocol import Begin, Command, Context, NotNow, Refusal, Stop, TimeUp
from games.engine.spelling import mark_spelling
from games.sound_boxes.rules.state import (
    AskForBoxes,
    Board,
    BoardChanged,
    Covered,
    Ended,
    Event,
    Look,
    Looked,
    Move,
    Next,
    Spell,
    Spelled,
    State,
    Turn,
    WordGiven,
)
from games.sound_boxes.rules.support import first_board, tile_board
from words.pattern_rules import rule_for_miss
from words.sound_boxes import fillable, missed_boxes


class EmptyBox(Refusal):
    reason = "Fill every box first."


def decide(state: State, move: Move | Command, context: Context) -> list[Event]:
    """Return the events that a move or a command causes. Raises a Refusal for a bad move."""
    if isinstance(move, Command):
        return [] if state.over else _decide_command(state, move, context)
    turn = state.turn
    if turn is None or move.seat != state.seat:
        raise NotNow
    match move:
        case Next() if turn.is_solved:
            return [_next_word(state, context)]
        case Next() if turn.is_looking:
            return [Covered()]
        case _ if turn.is_solved or turn.is_looking:
            raise NotNow
        case Look():
            return [Looked()]
        case AskForBoxes() if turn.board.support is Support.NONE:
            options, boxes = state.setup.options, turn.board.boxes
            board = tile_board(options, Support.EXTRA_TILES, boxes, fillable(boxes), context)
            return [BoardChanged(board)]
        case Spell():
            return _judge(state, turn, move, context)
    raise NotNow


def _decide_command(state: State, command: Command, context: Context) -> list[Event]:
    match command:
        case Begin() if state.turn is None:
            return [_next_word(state, context)]
        case TimeUp(drafts) if state.turn and state.seat in drafts:
            return [_next_word(state, context)]
        case Stop():
            return [Ended()]
    return []


def _next_word(state: State, context: Context) -> Event:
    for number, seat in enumerate(state.seats):
        if seat.queue:
            ask = seat.queue[0]
            word = state.word_of(ask)
            # A heart word cannot be sounded out, so one that still needs support is taught first.
            is_new_heart_word = bool(word.tricky and word.support) and not ask.is_return
            return WordGiven(
                seat=number,
                ask=ask,
                board=first_board(state.setup.options, seat, ask, context),
                is_shown=is_new_heart_word or not word.is_spoken,
            )
    return Ended()


def _judge(state: State, turn: Turn, move: Spell, context: Context) -> list[Event]:
    """Mark a try. A miss is followed by a board on which to mend it."""
    options, word, board = state.setup.options, state.word_of(turn.ask).word, turn.board
    filled = _filled_boxes(board, move.tiles) if board.support else None
    letters = move.letters if filled is None else "".join(filled)
    written, right = mark_spelling(letters, word, context.lexicon, options.keys)
    laid = tuple(range(len(written))) if filled is None else _laid(board, filled, written)
    if right:
        return [Spelled(written=written, right=True, laid=laid)]
    if filled is None:
        wrong = missed_boxes(written, word)
    else:
        wrong = tuple(at for at in board.empty if filled[at] != board.boxes[at].letters)
    rule = "" if turn.misses else rule_for_miss(written, word)
    return [
        Spelled(written=written, right=False, laid=laid, rule=rule),
        BoardChanged(tile_board(options, board.support, board.boxes, wrong, context)),
    ]


def _filled_boxes(board: Board, sent: str) -> list[str]:
    """Return each box's letters. Raises a Refusal unless the board's own tiles fill it."""
    tiles = sent.split(",")
    if len(tiles) != len(board.empty) or not all(tiles):
        raise EmptyBox
    if Counter(tiles) - Counter(board.tiles):
        raise NotNow
    laid = dict(zip(board.empty, tiles, strict=True))
    return [laid.get(at, box.letters) for at, box in enumerate(board.boxes)]


def _laid(board: Board, filled: list[str], written: str) -> tuple[int, ...]:
    is_own = [at in board.empty for at, letters in enumerate(filled) for _ in letters]
    return tuple(at for at, own in enumerate(is_own[: len(written)]) if own)
