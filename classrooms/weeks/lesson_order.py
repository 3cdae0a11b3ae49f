"""The order of a classroom's lessons, and the lessons that it puts too early."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from classrooms.models import Classroom
from words.decodable import Taught
from words.lesson_matching import lesson_teaching
from words.lessons import Lesson, all_lessons


@dataclass(frozen=True)
class TooEarly:
    """A lesson's words that use something which the classroom's order teaches later."""

    words: tuple[str, ...]
    needs: tuple[str, ...]  # the titles of the later lessons, where a pattern names one


def lessons_of(classroom: Classroom) -> list[Lesson]:
    """Return every lesson in the classroom's order. Any that a later release adds come last."""
    places = {code: place for place, code in enumerate(classroom.lesson_order)}
    return sorted(all_lessons(), key=lambda lesson: places.get(lesson.code, len(places)))


def lesson_named(code: str) -> Lesson | None:
    return next((each for each in all_lessons() if each.code == code), None)


def first_lesson(classroom: Classroom) -> Lesson:
    """Return the first lesson of the classroom's grade, or of the last grade that has lessons."""
    grade = min(classroom.grade, all_lessons()[-1].grade)
    return next(each for each in lessons_of(classroom) if each.grade == grade)


def too_early_in(classroom: Classroom) -> Mapping[str, TooEarly]:
    """Return, by code, the lessons whose words use a pattern that comes later in the order."""
    if not classroom.lesson_order:
        return {}  # tests prove that the built-in order has none
    return _too_early(tuple(each.code for each in lessons_of(classroom)))


@lru_cache(maxsize=32)
def _too_early(codes: tuple[str, ...]) -> Mapping[str, TooEarly]:
    by_code = {each.code: each for each in all_lessons()}
    built_in = list(by_code)
    found, taught, passed = {}, Taught(), set()
    for code in codes:
        taught = taught.after(by_code[code])
        passed.add(code)
        if passed.issuperset(built_in[: built_in.index(code)]):
            continue
        if needs := {word: its for word in by_code[code].words if (its := taught.untaught(word))}:
            later = (lesson_teaching(pattern) for its in needs.values() for pattern in its)
            titles = dict.fromkeys(each.title for each in later if each)
            found[code] = TooEarly(tuple(needs), tuple(titles))
    return found
