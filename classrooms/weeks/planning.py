"""The order of a classroom's lessons, and giving a group its week."""

from datetime import date

from django.utils import timezone

from classrooms.models import Classroom, Group, WordList
from words.lessons import Lesson, all_lessons


def lessons_of(classroom: Classroom) -> list[Lesson]:
    """Return every lesson in the classroom's order. Any that a later release adds come last."""
    places = {code: place for place, code in enumerate(classroom.lesson_order)}
    return sorted(all_lessons(), key=lambda lesson: places.get(lesson.code, len(places)))


def set_week(group: Group, source: Lesson | WordList | None, *, on: date | None = None) -> None:
    """Give a group a lesson, a list or no words. This replaces a choice made on the same day."""
    group.weeks.update_or_create(
        started_on=on or timezone.localdate(),
        defaults={
            "lesson": source.code if isinstance(source, Lesson) else "",
            "word_list": source if isinstance(source, WordList) else None,
        },
    )
