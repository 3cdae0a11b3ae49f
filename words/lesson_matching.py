"""Find the built-in lesson that teaches a pattern, or that a teacher's own list is about."""

from collections.abc import Collection
from functools import cache

from words.decodable import patterns_of
from words.lessons import Lesson, all_lessons
from words.pattern_letters import letters_showing, sounds_at
from words.skills import SKILLS
from words.sounds import Sounds

_LEAST_SHARE = 0.6  # of a list's words, that must show a lesson's pattern
# Nearly any list shows these, so they say nothing of what it is about.
_COMMONPLACE = {
    *SKILLS["initial-consonants"].patterns,
    *SKILLS["final-consonants"].patterns,
    *SKILLS["syllable-sounds"].patterns,
    "weak-vowel",
}


@cache
def lesson_teaching(pattern: str) -> Lesson | None:
    """Return the first lesson that names the pattern."""
    return next((each for each in all_lessons() if pattern in each.patterns), None)


def lesson_like(entries: Collection[str]) -> Lesson | None:
    """Return the latest lesson whose new patterns are in most of the entries, if there is one."""
    shown = [patterns_of(entry) - _COMMONPLACE for entry in entries]
    for lesson in reversed(all_lessons()):
        new = {pattern for pattern in lesson.patterns if lesson_teaching(pattern) is lesson}
        if shown and sum(not new.isdisjoint(each) for each in shown) >= _LEAST_SHARE * len(shown):
            return _with_the_same_sounds(lesson, new, entries)
    return None


def _with_the_same_sounds(lesson: Lesson, patterns: set[str], entries: Collection[str]) -> Lesson:
    """Return the lesson, unless a later one has its patterns as they sound here: fly, or baby."""

    def spelling(word: str) -> tuple[str, Sounds]:
        places = letters_showing(word, patterns)
        return "".join(word[at] for at in places).lower(), sounds_at(word, places)

    def fits(other: Lesson) -> bool:
        taught = set(map(spelling, other.words)) - {("", ())}
        return sum(spelling(entry) in taught for entry in entries) >= _LEAST_SHARE * len(entries)

    naming = (each for each in all_lessons() if not patterns.isdisjoint(each.patterns))
    return next(filter(fits, naming), lesson)
