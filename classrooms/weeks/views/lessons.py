"""The views that choose a group's week, go on to the next lesson, and reorder the lessons."""

from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.models import Classroom
from classrooms.weeks import planning
from classrooms.weeks.lesson_order import TooEarly, lesson_named, lessons_of, too_early_in
from classrooms.weeks.this_week import week_of, weeks_of
from classrooms.word_lists.services import lists_for
from words.lessons import Lesson

_NO_SUCH_LESSON = "That is not one of the lessons. Nothing was changed."


@dataclass(frozen=True)
class LessonRow:
    """A lesson at its place in a classroom's order."""

    lesson: Lesson
    too_early: TooEarly | None
    # The codes of the lessons that it would follow if moved up or down. "" is the very start.
    up: str | None
    down: str | None

    @property
    def grade(self) -> str:
        return Classroom.Grade(self.lesson.grade).label


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def choose_week(request: HttpRequest, group_id: int) -> HttpResponse:
    """Show the lessons and her lists. A list is chosen through `use-word-list`."""
    group = access.group_for_teacher(request, group_id)
    classroom, week = group.classroom, week_of(group)
    latest = week.lessons_had[-1] if week.lessons_had else None
    if request.method == "POST":
        if (lesson := lesson_named(request.POST.get("lesson", ""))) or "none" in request.POST:
            planning.set_week(group, lesson)
            return redirect("classroom", classroom.pk)
        if latest and (lesson := lesson_named(request.POST.get("next", ""))):
            planning.move_lesson(classroom, lesson, after=latest)
            messages.success(request, f"“{lesson.title}” now comes after “{latest.title}”.")
            return redirect("classroom", classroom.pk)
        messages.error(request, _NO_SUCH_LESSON)
    rows = _rows(classroom)
    context = {
        "classroom": classroom,
        "tab": "This week",
        "group": group,
        "has_groups": classroom.groups.count() > 1,
        "week": week,
        "done": {each.code for each in week.lessons_had},
        "open_grade": (week.next_lesson or rows[-1].lesson).grade,
        "by_grade": [
            (grade, its)
            for grade in Classroom.Grade
            if (its := [row for row in rows if row.lesson.grade == grade])
        ],
        "lists": lists_for(classroom, access.teacher_of(request)),
    }
    return render(request, "classrooms/weeks/choose_week.html", context)


@require_POST
def next_lesson(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """Give each group the lesson that its field names, if that still is its next."""
    classroom = access.classroom_for_teacher(request, classroom_id)
    problem = ""
    for group in classroom.groups.all():
        if lesson := lesson_named(request.POST.get(f"lesson-{group.pk}", "")):
            try:
                planning.give_next_lesson(group, lesson)
            except ServiceError as refusal:
                problem = str(refusal)
    if problem:
        messages.warning(request, problem)
    else:
        _tell_weeks(request, classroom, "lesson")
    return redirect("classroom", classroom.pk)


@require_POST
def undo_week(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    for group in classroom.groups.all():
        if token := request.POST.get(f"undo-{group.pk}"):
            planning.undo_week(group, token)
    _tell_weeks(request, classroom, "undo")
    return redirect("classroom", classroom.pk)


def _tell_weeks(request: HttpRequest, classroom: Classroom, field: str) -> None:
    """Say what each group has now, if one button was for several. Their cards may be off screen."""
    weeks = [week for week in weeks_of(classroom) if f"{field}-{week.group.pk}" in request.POST]
    if len(weeks) > 1:
        told = (f"{week.group.name}: {week.title or 'no words'}." for week in weeks)
        messages.success(request, " ".join(told))


@require_http_methods(["GET", "POST"])
def lesson_order(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """A move names the lesson to follow, so sending it twice moves it once."""
    classroom = access.classroom_for_teacher(request, classroom_id)
    here = reverse("lesson-order", args=[classroom.pk])
    if "reset" in request.POST:
        planning.reset_lesson_order(classroom)
        messages.success(request, "The lessons are in their built-in order again.")
        return redirect(here)
    if request.method == "POST":
        # A row's button sends both codes in one value, and the form above the rows sends each.
        code, _, before = request.POST.get("move", "").partition(":")
        before = before or request.POST.get("after", "")
        lesson, after = lesson_named(code), lesson_named(before)
        if lesson and (after or not before):
            planning.move_lesson(classroom, lesson, after=after)
            return redirect(f"{here}?moved={lesson.code}#lesson-{lesson.code}")
        messages.error(request, _NO_SUCH_LESSON)
    rows = _rows(classroom)
    context = {
        "classroom": classroom,
        "tab": "This week",
        "rows": rows,
        "too_early": [row.lesson for row in rows if row.too_early],
        "moved": request.GET.get("moved"),
    }
    return render(request, "classrooms/weeks/lesson_order.html", context)


def _rows(classroom: Classroom) -> list[LessonRow]:
    lessons, too_early = lessons_of(classroom), too_early_in(classroom)
    codes = [None, "", *(each.code for each in lessons), None]
    return [
        LessonRow(lesson, too_early.get(lesson.code), up=codes[at], down=codes[at + 3])
        for at, lesson in enumerate(lessons)
    ]
