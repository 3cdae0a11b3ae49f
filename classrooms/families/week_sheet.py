"""The one page that goes home with a group each week, and which version each child needs."""

import re
from dataclasses import dataclass, replace
from itertools import islice
from math import ceil

from classrooms.families.home_practice import Game
from classrooms.families.parent_pages import page_of
from classrooms.families.week_words import MarkedWord, WeekWords, week_words
from classrooms.families.wording import Phrase, Wording, sentences
from classrooms.models import ParentPage, Student
from classrooms.weeks.groups import members_of
from classrooms.weeks.this_week import ThisWeek
from classrooms.word_lists.rulings import lexicon_for
from words.entries import is_blocked
from words.sorts import deciding_letters, heading_of

_TAKING_TURNS = ("letters", "teacher", "gaps", "finger", "mistake", "pairs")
_LONG_SORT, _SHORT_SORT = 4, 3  # words in a column
_BUILT_IN_SENTENCES = 3
_SHORT_SENTENCES = 2  # of a lesson's, with a shorter list

# What fits on one page. The sizes are those of static/css/paper/week-sheet.css.
_MOST_LARGE_WORDS, _LONGEST_LARGE_WORD = 16, 12
_SPACE_AROUND = 5  # a word, in letters
_MOST_LARGE_LETTERS, _MOST_MEDIUM_LETTERS = 190, 640
_LETTERS_IN_A_LINE = 44  # of a sentence, in one of two columns
_LINES = {"large": 26, "medium": 38, "small": 18}  # of sentences, under words of each size
_LINES_BESIDE_A_SORT = 4


@dataclass(frozen=True)
class Column:
    heading: Phrase | None
    example: MarkedWord
    blanks: range


@dataclass(frozen=True)
class Sort:
    columns: list[Column]
    words: list[str]  # to copy into the columns


@dataclass(frozen=True)
class Sheet:
    say: Wording
    week: WeekWords
    size: str  # of the words: large, medium or small
    sentences: list[str]
    left_out: int  # sentences that do not fit
    sort: Sort | None
    games: list[Game]


@dataclass(frozen=True)
class Version:
    sheet: Sheet
    is_short: bool
    students: list[Student]

    @property
    def language(self) -> str:
        return str(ParentPage.Language(self.sheet.say.language).label)


def versions_of(week: ThisWeek, language: str | None = None) -> list[Version]:
    """Return the sheets that a group needs: in each family's language, or all in the one given."""
    short = replace(week, is_short=True)
    has_short = short.words != week.words
    needs: dict[tuple[str, bool], list[Student]] = {}
    for student in members_of(week.group).select_related("parent_page"):
        key = language or page_of(student).language, has_short and student.short_list
        needs.setdefault(key, []).append(student)
    needs = needs or {(language or ParentPage.Language.ENGLISH, False): []}
    return [
        Version(sheet_of(short if is_short else week, code), is_short, students)
        for (code, is_short), students in sorted(needs.items())
    ]


def sheet_of(week: ThisWeek, language: str) -> Sheet:
    say, words = Wording(language, name=""), week_words(week, language)
    size, to_read = _size_of(words), _sentences(week)
    # A teacher's own sentences come before a sort that she did not choose.
    has_room = size != "small" and _fitting(to_read, _LINES_BESIDE_A_SORT) == to_read
    sort = _sort(week, language) if has_room else None
    fitting = _fitting(to_read, _LINES[size])
    return Sheet(say, words, size, fitting, len(to_read) - len(fitting), sort, _games(week, say))


def _size_of(words: WeekWords) -> str:
    lengths = [len(each.word) for each in (*words.words, *words.heart_words)]
    letters = sum(length + _SPACE_AROUND for length in lengths)
    is_few = len(lengths) <= _MOST_LARGE_WORDS and letters <= _MOST_LARGE_LETTERS
    if is_few and max(lengths) <= _LONGEST_LARGE_WORD:
        return "large"
    return "medium" if letters <= _MOST_MEDIUM_LETTERS else "small"


def _sentences(week: ThisWeek) -> list[str]:
    """Return the sentences of a lesson or a list, or else a few built-in ones that can be read."""
    if week.lesson:
        found = week.lesson.sentences[: _SHORT_SENTENCES if week.is_short else None]
    else:
        own = week.word_list.sentences if week.word_list else {}
        found = tuple(each.sentence for each in week.words if own.get(each.word)) or _readable(week)
    lexicon = lexicon_for(week.group.classroom_id)
    return [
        sentence
        for sentence in dict.fromkeys(found)
        if not any(is_blocked(word, lexicon) for word in _words_in(sentence))
    ]


def _readable(week: ThisWeek) -> tuple[str, ...]:
    """Return the first dictation sentences that need only what the group has been taught."""
    dictated = (each.sentence for each in week.words if each.sentence)
    readable = (each for each in dictated if all(map(week.taught.allows, _words_in(each))))
    return tuple(islice(readable, _BUILT_IN_SENTENCES))


def _words_in(sentence: str) -> list[str]:
    return re.findall("[A-Za-z]+(?:['’][a-z]+)?", sentence)


def _fitting(to_read: list[str], lines: int) -> list[str]:
    """Return the first sentences, as many as fit in so many lines."""
    fitting = []
    for sentence in to_read:
        lines -= ceil(len(sentence) / _LETTERS_IN_A_LINE)
        if lines >= 0:
            fitting.append(sentence)
    return fitting


def _sort(week: ThisWeek, language: str) -> Sort | None:
    """Return the week's sort. Each column's first word is filled in, as an example."""
    most = _SHORT_SORT if week.is_short else _LONG_SORT
    if not (kept := [replace(each, words=each.words[:most]) for each in week.sort]):
        return None
    blanks = range(max(len(each.words) for each in kept) - 1)  # the same, so they give nothing away
    columns = [
        Column(
            heading=_heading(each.heading, language),
            example=MarkedWord(each.words[0], deciding_letters(each, each.words[0])),
            blanks=blanks,
        )
        for each in kept
    ]
    return Sort(columns, sorted((word for each in kept for word in each.words[1:]), key=str.lower))


def _heading(heading: str, language: str) -> Phrase | None:
    """Word a column's heading. One that we have no words for is left to its example."""
    if worded := sentences("sorts", language).get(heading):
        return Phrase.of_starred(worded)
    if re.fullmatch("[-']?[a-z_]{1,4}-?", heading):  # just letters: -ck, a_e, 'll
        return Phrase.of_examples([heading])
    return (
        Phrase.of_starred(heading_of(heading)) if language == ParentPage.Language.ENGLISH else None
    )


def _games(week: ThisWeek, say: Wording) -> list[Game]:
    """Return the one game that every week has, and two that change from week to week."""
    turn = 2 * (len(week.weeks) - 1) % len(_TAKING_TURNS)
    codes = ("cover", *_TAKING_TURNS[turn : turn + 2])
    return [Game(say.phrase(f"game_{code}"), say.phrase(f"how_{code}")) for code in codes]
