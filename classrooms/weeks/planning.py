"""Giving a group its week, undoing that, and reordering a classroom's lessons."""

from datetime import date

from django.utils import timezone

from classrooms.exceptions import ServiceError
from classrooms.models import Classroom, Group, WordList
from classrooms.weeks.lesson_order import lessons_of
from classrooms.weeks.this_week import ThisWeek, week_of
from classrooms.weeks.untaught import changing_lessons
from words.lessons import Lesson, all_lessons


def set_week(group: Group, source: Lesson | WordList | None, *, on: date | None = None) -> None:
    """Give a group a lesson, a list or no words. This replaces a choice made on the same day."""
    day = on or timezone.localdate()
    lesson = source.code if isinstance(source, Lesson) else ""
    list_id = source.pk if isinstance(source, WordList) else None
    with changing_lessons(group.classroom, on=day):
        chosen = {"lesson": lesson, "word_list_id": list_id}
        week, _ = group.weeks.get_or_create(started_on=day, defaults=chosen)
        if (week.lesson, week.word_list_id) != (lesson, list_id):
            week.replaced = [week.lesson, week.word_list_id]
            week.lesson, week.word_list_id = lesson, list_id
            week.save()


def give_next_lesson(group: Group, lesson: Lesson) -> None:
    """Give a group its next lesson, which the caller names so that a repeat skips none."""
    with changing_lessons(group.classroom):
        week = week_of(group)
        if lesson == week.next_lesson:
            set_week(group, lesson)
        elif lesson != week.lesson:
            raise ServiceError("The week was changed meanwhile. This is how it stands now.")


def undo_token(week: ThisWeek) -> str:
    """Name the choice that Undo would take back, or return "" if none was made today."""
    if week.started_on != timezone.localdate():
        return ""
    latest = week.weeks[-1]
    return f"{latest.pk}-{latest.lesson}-{latest.word_list_id or ''}"


def undo_week(group: Group, token: str) -> None:
    """Take back today's latest choice. Nothing changes if the token names another."""
    with changing_lessons(group.classroom):
        week = week_of(group)
        if not token or token != undo_token(week):
            return
        latest = week.weeks[-1]
        if latest.replaced is None:
            latest.delete()
        else:
            latest.lesson, list_id = latest.replaced
            latest.word_list = group.classroom.word_lists.filter(pk=list_id or 0).first()
            latest.replaced = None
            latest.save()


def move_lesson(classroom: Classroom, lesson: Lesson, *, after: Lesson | None) -> None:
    """Put a lesson straight after another in the classroom's order. With None, it comes first."""
    with changing_lessons(classroom):
        classroom.refresh_from_db(fields=["lesson_order"])
        if lesson != after:
            lessons = [each for each in lessons_of(classroom) if each != lesson]
            lessons.insert(lessons.index(after) + 1 if after else 0, lesson)
            is_built_in = tuple(lessons) == all_lessons()
            classroom.lesson_order = [] if is_built_in else [each.code for each in lessons]
            classroom.save(update_fields=["lesson_order"])


def reset_lesson_order(classroom: Classroom) -> None:
    with changing_lessons(classroom):
        classroom.lesson_order = []
        classroom.save(update_fields=["lesson_order"])
