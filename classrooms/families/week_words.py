"""A group's words for the week as a family sees them, on the weekly sheet and on their page."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import groupby

from classrooms.families.home_practice import WORDS_TONIGHT
from classrooms.families.wording import Phrase, Wording
from classrooms.weeks.this_week import ThisWeek
from words.features.heart_words import TRICKY_PARTS
from words.pattern_letters import letters_showing
from words.pictures import picture_of
from words.speech import word_clip

# A week may be planned on the Friday before, and a lesson may last for two.
_THIS_WEEK_FOR, _SHOWN_FOR = timedelta(days=10), timedelta(weeks=3)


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


@dataclass(frozen=True)
class LatestWeek:
    """The week's words on a family's page."""

    title: str
    since: str
    week: WeekWords
    tonight: list[str]  # its words, beginning with others each day


def latest_week(week: ThisWeek, say: Wording, today: date) -> LatestWeek | None:
    """Return what a family's page shows of a week, or None if it has no words or is long over."""
    if week.started_on is None or (age := today - week.started_on) > _SHOWN_FOR or not week.words:
        return None
    single = [each.word for each in week.words if " " not in each.word]
    first = WORDS_TONIGHT * age.days % len(single) if single else 0
    return LatestWeek(
        title=say["week" if age <= _THIS_WEEK_FOR else "week_latest"],
        since=say.fill("week_since", day=say.when(week.started_on)),
        week=week_words(week, say.language),
        tonight=single[first:] + single[:first],
    )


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
    marked = letters_showing(entry, patterns)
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
