"""What a group is learning this week and has been taught so far. All of a week is read from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, reduce

from django.db.models import prefetch_related_objects

from classrooms.models import Classroom, Group, Student, Week, WordList
from classrooms.weeks.groups import group_of
from classrooms.weeks.lesson_order import first_lesson, lesson_named, lessons_of
from classrooms.word_lists.rulings import lexicon_for
from classrooms.word_lists.services import words_of
from words.decodable import Taught, patterns_of
from words.entries import is_blocked
from words.lesson_matching import lesson_like
from words.lessons import Lesson, SortColumn, all_lessons
from words.lists import CheckWord, sentence_for
from words.skills import SKILLS
from words.sorts import sort_for

_SHORTEST_LIST = 4


@dataclass(frozen=True)
class ThisWeek:
    """A group's lesson or list. Each property is worked out when it is first read."""

    group: Group
    weeks: Sequence[Week]  # all that it has had, oldest first
    is_short: bool = False  # for a child with a shorter list

    @property
    def started_on(self) -> date | None:
        return self.weeks[-1].started_on if self.weeks else None

    @property
    def lesson(self) -> Lesson | None:
        return _lesson_of(self.weeks[-1]) if self.weeks else None

    @property
    def word_list(self) -> WordList | None:
        return self.weeks[-1].word_list if self.weeks else None

    @property
    def is_planned(self) -> bool:
        return bool(self.lesson or self.word_list)

    @property
    def title(self) -> str:
        return self.lesson.title if self.lesson else self.word_list.name if self.word_list else ""

    @property
    def lessons_had(self) -> list[Lesson]:
        """The lessons that the group has been given, oldest first, this week's included."""
        return list(filter(None, map(_lesson_of, self.weeks)))

    @cached_property
    def next_lesson(self) -> Lesson | None:
        """The lesson after the group's latest, or its grade's first. None after the last of all."""
        if not (had := self.lessons_had):
            return first_lesson(self.group.classroom)
        lessons = lessons_of(self.group.classroom)
        return next(iter(lessons[lessons.index(had[-1]) + 1 :]), None)

    @cached_property
    def words(self) -> list[CheckWord]:
        """The words to learn, a lesson's heart words last. None is one that the class refuses."""
        words = self._allowed(_words_of(self.weeks[-1])) if self.weeks else []
        if not self.is_short:
            return words
        hearts = [each for each in words if each.word in self.tricky_parts]
        rest = [each for each in words if each not in hearts]
        return rest[: max(_SHORTEST_LIST, (len(rest) + 1) // 2)] + hearts[:1]

    @property
    def tricky_parts(self) -> dict[str, tuple[int, ...]]:
        """The indexes of the letters to learn by heart, for each of the lesson's heart words."""
        return {each.word: each.tricky for each in self.lesson.heart_words} if self.lesson else {}

    @cached_property
    def earlier_words(self) -> list[CheckWord]:
        """The words of the group's earlier weeks, newest first, without this week's."""
        seen = {each.word for week in self.weeks[-1:] for each in _words_of(week)}
        words = {each.word: each for week in self.weeks[-2::-1] for each in _words_of(week)}
        return self._allowed(each for word, each in words.items() if word not in seen)

    @cached_property
    def model_lesson(self) -> Lesson | None:
        """The lesson whose rule and sort fit the week: its own, or the one that a list is about."""
        return self.lesson or lesson_like([each.word for each in self.words])

    @cached_property
    def patterns(self) -> tuple[str, ...]:
        """What the week is about. A list of unrelated words has none."""
        if self.lesson:
            return self.lesson.patterns
        if self.word_list and self.word_list.skills:
            return _patterns_of_skills(self.word_list.skills)
        shown = {pattern for each in self.words for pattern in patterns_of(each.word)}
        like = self.model_lesson
        return tuple(pattern for pattern in like.patterns if pattern in shown) if like else ()

    @cached_property
    def taught(self) -> Taught:
        """What has been taught, this week included.

        It is the lessons up to the group's latest, and the group's lists. A group that has had no
        lesson is taken to know the earlier grades', or with no list either, its own grade's too.
        """
        classroom = self.group.classroom
        lists = [week.word_list for week in self.weeks if week.word_list]
        if had := self.lessons_had:
            lessons = lessons_of(classroom)
            taught = reduce(Taught.after, lessons[: lessons.index(had[-1])] + had, Taught())
        else:
            last_grade = classroom.grade - bool(lists)
            earlier = (each for each in all_lessons() if each.grade <= last_grade)
            assumed = reduce(Taught.after, earlier, Taught())
            marked = _patterns_of_skills(each.skill for each in classroom.untaught.all())
            taught = Taught(assumed.patterns.difference(marked), assumed.whole_words)
        for each in lists:
            entries = [word.word for word in words_of(each)]
            taught = taught.after_list(entries, _patterns_of_skills(each.skills))
        return taught

    @cached_property
    def sort(self) -> tuple[SortColumn, ...]:
        """The week's word sort, or () if it has no patterns to tell apart."""
        if not self.is_planned:
            return ()
        whole = replace(self, is_short=False) if self.is_short else self
        words = [each.word for each in whole.words]
        lexicon = lexicon_for(self.group.classroom_id)
        return sort_for(words, self.lesson, whole.model_lesson, self.taught, lexicon)

    def _allowed(self, words: Iterable[CheckWord]) -> list[CheckWord]:
        lexicon = lexicon_for(self.group.classroom_id)
        return [each for each in words if not is_blocked(each.word, lexicon)]


def week_of(group: Group, *, is_short: bool = False) -> ThisWeek:
    """Return a group's week. It makes no query if `weeks__word_list` is prefetched."""
    weeks = list(group.weeks.all())
    prefetch_related_objects([each for each in weeks if each.word_list_id], "word_list")
    return ThisWeek(group, weeks, is_short)


def weeks_of(classroom: Classroom) -> list[ThisWeek]:
    """Return each group's week, by the group's name, so that the order is no ranking."""
    groups = classroom.groups.prefetch_related("weeks__word_list")
    return sorted(map(week_of, groups), key=lambda week: week.group.name.casefold())


def week_for(student: Student) -> ThisWeek:
    """Return the week of a student's group, with a shorter list if they have one."""
    return week_of(group_of(student), is_short=student.short_list)


def words_of_lesson(lesson: Lesson) -> list[CheckWord]:
    return [CheckWord(word, sentence_for(word)) for word in lesson.dictated_words]


def _lesson_of(week: Week) -> Lesson | None:
    return lesson_named(week.lesson)


def _words_of(week: Week) -> list[CheckWord]:
    if lesson := _lesson_of(week):
        return words_of_lesson(lesson)
    return words_of(week.word_list) if week.word_list else []


def _patterns_of_skills(codes: Iterable[str]) -> tuple[str, ...]:
    return tuple(pattern for code in codes for pattern in SKILLS[code].patterns)
