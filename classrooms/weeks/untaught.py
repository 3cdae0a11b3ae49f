"""The skills that a student's lessons have not reached, now and on any earlier day."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date

from django.db import transaction
from django.utils import timezone

from classrooms.locks import lock_classrooms
from classrooms.models import Classroom, Student, UntaughtRecord
from classrooms.weeks.groups import group_of
from classrooms.weeks.this_week import ThisWeek, week_for, week_of
from words.lesson_matching import lesson_teaching
from words.skills import SKILLS, Skill

# Prefetch this for students, and their weeks are read with no query for each.
WEEKS = "classroom__groups__weeks__word_list"


def untaught_by_lessons(week: ThisWeek) -> frozenset[str] | None:
    """Return the skills with no pattern taught yet, or None if the week is not a lesson."""
    if week.lesson is None:
        return None
    grade = max(each.grade for each in week.lessons_had)

    def is_taught(skill: Skill) -> bool:
        if any(map(lesson_teaching, skill.patterns)):
            return not week.taught.patterns.isdisjoint(skill.patterns)
        # Heart words come with every lesson, and the harder ones with their grade's.
        return skill.code == "heart-words" or skill.grade <= grade

    return frozenset(code for code, skill in SKILLS.items() if not is_taught(skill))


def untaught_on(student: Student, day: date) -> frozenset[str] | None:
    """Return what `untaught_by_lessons` gave for a student at the end of an earlier day."""
    record = next((each for each in student.untaught_records.all() if day < each.until), None)
    if record is None:
        return untaught_by_lessons(week_for(student))
    return None if record.skills is None else frozenset(record.skills)


@contextmanager
def changing_lessons(*classrooms: Classroom, on: date | None = None) -> Iterator[None]:
    """Lock classrooms for a change of week, order or group, and record what it alters."""
    ids = [each.pk for each in classrooms]
    with transaction.atomic():
        lock_classrooms(*ids)
        before = _by_student(ids)
        yield
        records = [
            UntaughtRecord(
                student_id=pk,
                until=on or timezone.localdate(),
                skills=None if (skills := before[pk]) is None else sorted(skills),
            )
            for pk, now in _by_student(ids).items()
            if before.get(pk, now) != now
        ]
        # The day's first record stands: it has what was true the day before.
        UntaughtRecord.objects.bulk_create(records, ignore_conflicts=True)


def _by_student(classroom_ids: list[int]) -> dict[int, frozenset[str] | None]:
    students = Student.objects.filter(classroom__in=classroom_ids).prefetch_related(WEEKS)
    groups = {each.pk: group_of(each) for each in students}
    untaught = {group: untaught_by_lessons(week_of(group)) for group in set(groups.values())}
    return {pk: untaught[group] for pk, group in groups.items()}
