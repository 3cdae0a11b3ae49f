"""A group's words for the week as a family sees them, on the weekly sheet and on their page."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import groupby

from classrooms.families.wording import Phrase
from classrooms.weeks.this_week import ThisWeek
from words.features.heart_words import TRICKY_PARTS
from words.features.patterns import targets_of
from words.pictures import picture_of
from words.speech import word_clip


@dataclass(frozen=True)
class MarkedWord:
    word: str
    marked: Collection[int] = ()  # the indexes of the letters to notice

    @property
    def pieces(self) -> list[tuple[str, bool]]:
        """Each run of letters, and whether it is marked."""
        runs = groupby(enumerate(self.word), key=lambda each: each[0] in self.marked)
        return [("".join(letter for _, letter in run), is_marked) for is_marked, run in runs]

    @property
    def picture(self) -> str | None:
        return picture_of(self.word)

    @property
    def clip(self) -> str | None:
        return word_clip(self.word)


@dataclass(frozen=True)
class WeekWords:
    words: list[MarkedWord]  # with the week's pattern marked
    heart_words: list[MarkedWord]  # with the tricky part marked
    rule: Phrase | None


def week_words(week: ThisWeek, language: str) -> WeekWords:
    entries = [each.word for each in week.words]
    tricky = week.tricky_parts if week.lesson else _tricky_parts(entries, week.patterns)
    lesson = week.model_lesson
    return WeekWords(
        words=[with_patterns(word, week.patterns) for word in entries if word not in tricky],
        heart_words=[MarkedWord(word, tricky[word]) for word in entries if word in tricky],
        rule=Phrase.of_starred(lesson.parent_rule[language]) if lesson else None,
    )


def with_patterns(entry: str, patterns: Collection[str]) -> MarkedWord:
    """Mark the letters of an entry that spell any of the patterns."""
    marked = {
        part.start() + at
        for part in re.finditer("[^ -]+", entry.lower())
        for target in targets_of(part[0])
        if target.pattern in patterns
        for at in target.span
    }
    # A word that is marked all through points to nothing.
    return MarkedWord(entry, marked if len(marked) < len(entry) else ())


def _tricky_parts(entries: Iterable[str], patterns: Collection[str]) -> dict[str, tuple[int, ...]]:
    """Find the heart words of a teacher's own list. One that shows its pattern stays with those."""
    rules = set(patterns) - {"tricky-part"}
    return {
        entry: TRICKY_PARTS[entry.lower()]
        for entry in entries
        if entry.lower() in TRICKY_PARTS and not with_patterns(entry, rules).marked
    }
