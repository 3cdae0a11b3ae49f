"""Builds what a page may show. It never has the word, or any verdict."""

from dataclasses import dataclass

from games.dictation.rules.state import Seat, State
from games.engine.spelling import MOST_LETTERS, Keys
from words.dictation import Script, script_for
from words.pictures import picture_of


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
    )
