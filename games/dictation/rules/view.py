"""Builds what a page may show. A check's view never has the word, or any verdict."""

import re
from dataclasses import dataclass

from games.dictation.rules.state import Seat, State
from games.engine.spelling import MOST_LETTERS, Keys
from words.dictation import Script, script_for
from words.pictures import picture_of
from words.speech import word_clip

GAP = "____"


@dataclass(frozen=True)
class Coaching:
    """The help and the verdicts that only practice shows."""

    sentence: str  # with a gap for the word
    shown: str  # the word, after a peek or a miss
    can_listen: bool
    missed: bool
    peeks: int
    last_was_right: bool
    made: tuple[str, ...]


@dataclass(frozen=True)
class View:
    """All that a template is told about a dictation."""

    number: int  # from 1
    count: int
    may_stop_early: bool
    over: bool
    recorded: bool
    script: Script | None  # if tablets say the words
    picture: str | None  # under static/
    most_letters: int
    keys: Keys  # the same for every word
    seat: int | None
    done: bool
    answers: int
    coaching: Coaching | None


def view_for(state: State, seat: int | None) -> View:
    """Return what a seat may see, or with None, what the room may."""
    options = state.setup.options
    own = Seat() if seat is None else state.seats[seat]
    word = state.word_for(seat or 0) if state.number >= 0 and not state.over else ""
    scored = len(options.scored_words(seat))
    sentence = options.sentence_for(max(state.number, 0)) if state.number < scored else ""
    return View(
        number=max(state.number, 0) + 1,
        count=scored + max(map(len, options.own_words), default=0),
        may_stop_early=options.placement,
        over=state.over,
        recorded=options.recorded,
        script=script_for(word, sentence) if word and options.recorded else None,
        picture=picture_of(word),
        most_letters=MOST_LETTERS,
        keys=options.keys,
        seat=seat,
        done=own.turn.done or (seat is not None and not state.word_for(seat)),
        answers=own.answers,
        coaching=_coaching(state, seat) if options.coached and seat is not None else None,
    )


def _coaching(state: State, seat: int) -> Coaching:
    own, word = state.seats[seat], state.word_for(seat)
    sentence = state.setup.options.sentence_for(state.number)
    return Coaching(
        sentence=_with_gap(sentence, word),
        shown=word if own.turn.missed or own.turn.peeks else "",
        can_listen=bool(word_clip(word)) or word in state.setup.options.in_own_voice,
        missed=own.turn.missed,
        peeks=own.turn.peeks,
        last_was_right=own.last_was_right,
        made=own.made,
    )


def _with_gap(sentence: str, word: str) -> str:
    """Hide the word in its sentence, also inside a longer one: the bake of baked."""
    spelled = re.escape(word).replace("'", "['’]")
    # A short word is in many others by chance: the i of "I like it".
    pattern = spelled if len(word) > 2 else rf"\b{spelled}\b"
    return re.sub(pattern, GAP, sentence, flags=re.IGNORECASE)
