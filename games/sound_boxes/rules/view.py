"""Builds what a page may show. It has the word only while that is on show, or solved."""

import re
from dataclasses import dataclass
from enum import StrEnum

from games.engine.practice import Support
from games.engine.spelling import MOST_LETTERS, Keys
from games.sound_boxes.rules.state import State, Turn
from words.dictation import Script, script_for
from words.features.masking import is_masked
from words.pictures import picture_of
from words.sound_boxes import Puzzle, puzzle_of

GAP = "____"


class Stage(StrEnum):
    LOOK = "look"
    SPELL = "spell"
    MEND = "mend"
    SOLVED = "solved"


@dataclass(frozen=True, kw_only=True)
class Card:
    """The present word."""

    stage: Stage
    number: int  # from 1
    is_return: bool
    support: Support
    puzzle: Puzzle | None  # None for the alphabet
    script: Script | None  # if it is spoken. Only a first hearing has the sentence.
    picture: str | None  # under static/
    sentence: str  # with a gap for the word
    word: str  # while it is on show
    is_heart_word: bool
    misses: int
    missed_as: str
    rule: str
    is_guided: bool


@dataclass(frozen=True, kw_only=True)
class View:
    """All that a template is told."""

    seat: int | None
    over: bool
    count: int
    keys: Keys  # the same for every word
    most_letters: int
    card: Card | None  # None unless it is this seat's turn
    made: tuple[str, ...]


def view_for(state: State, seat: int | None) -> View:
    """Return what a seat may see, or with None, what the room may."""
    return View(
        seat=seat,
        over=state.over,
        count=len(state.setup.options.words),
        keys=state.setup.options.keys,
        most_letters=MOST_LETTERS,
        card=_card(state, state.turn) if state.turn and seat == state.seat else None,
        made=() if seat is None else state.seats[seat].made,
    )


def _card(state: State, turn: Turn) -> Card:
    word, board, stage = state.word_of(turn.ask), turn.board, _stage(turn)
    is_on_show = stage in (Stage.LOOK, Stage.SOLVED)
    tricky = () if stage is Stage.SPELL and not turn.has_looked else word.tricky
    if is_on_show:
        puzzle = puzzle_of(board.boxes, tricky=tricky)
    elif board.support:
        puzzle = puzzle_of(
            board.boxes, board.empty, board.tiles, tricky=tricky, guided=turn.is_guided
        )
    else:
        puzzle = None
    script = script_for(word.word, word.sentence)
    if stage in (Stage.MEND, Stage.SOLVED):
        script = Script(script.word, None)
    has_sentence = stage is Stage.SPELL and board.support is not Support.FIRST_SOUND
    return Card(
        stage=stage,
        number=turn.ask.number + 1,
        is_return=turn.ask.is_return,
        support=board.support,
        puzzle=puzzle,
        script=script if word.is_spoken else None,
        picture=picture_of(word.word),
        sentence=_with_gap(word.sentence, word.word) if has_sentence else "",
        word=word.word if is_on_show else "",
        is_heart_word=bool(word.tricky),
        misses=turn.misses,
        missed_as="" if is_masked(turn.missed_as) else turn.missed_as,
        rule=turn.rule,
        is_guided=turn.is_guided,
    )


def _stage(turn: Turn) -> Stage:
    if turn.is_solved:
        return Stage.SOLVED
    if turn.is_looking:
        return Stage.LOOK
    return Stage.MEND if turn.misses else Stage.SPELL


def _with_gap(sentence: str, word: str) -> str:
    """Hide the word in its sentence, also inside a longer one: the bake of baked."""
    spelled = re.escape(word).replace("'", "['’]")
    # A short word is in many others by chance: the i of "I like it".
    pattern = spelled if len(word) > 2 else rf"\b{spelled}\b"
    return re.sub(pattern, GAP, sentence, flags=re.IGNORECASE)
