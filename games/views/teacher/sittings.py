"""“Who played”: a session's sittings, each of which the teacher can give to the right student."""

from collections import defaultdict
from dataclasses import dataclass

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_GET, require_POST

from classrooms.decorators import hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.models import Attempt
from games import access
from games.models import Sitting
from games.sessions import corrections
from games.transactions import edit_session
from games.views.params import int_param

WORDS_SHOWN = 8


@dataclass(frozen=True)
class SittingRow:
    sitting: Sitting
    written: list[str]  # each attempt, in order
    can_undo: bool

    @property
    def first_words(self) -> list[str]:
        return [word for word in self.written if word][:WORDS_SHOWN]


@hide_while_projecting
@require_GET
def page(request: HttpRequest, session_id: int) -> HttpResponse:
    """List the sittings that have attempts or are steps of Today, of students whom she teaches."""
    session = access.session_for_teacher(request, session_id)
    students = list(access.students_for_correcting(request, session))
    written: dict[tuple[int, int | None], list[str]] = defaultdict(list)
    attempts = Attempt.objects.filter(session_id=session.reported_id, student__in=students)
    for sitting_id, student_id, word in attempts.values_list("sitting", "student", "written"):
        written[sitting_id, student_id].append(word)
    sittings = corrections.sittings_in(session).select_related("student", "joined_as", "table")
    rows = [
        SittingRow(each, written[each.pk, each.student_id], can_undo=each.joined_as in students)
        for each in sittings.order_by("table__number", "seat", "pk")
        if (each.pk, each.student_id) in written or (each.table.step and each.student in students)
    ]
    context = {
        "classroom": session.classroom,
        "tab": "This week",
        "session": session,
        "students": students,
        "rows": rows,
        "make_ups": session.make_ups.exclude(started_at=None),
        "some_have_left": sittings.exclude(student__in=students).exists(),
    }
    return render(request, "games/teacher/sittings.html", context)


@require_POST
def give(request: HttpRequest, session_id: int) -> HttpResponse:
    """Give a sitting to another student. The teacher must teach both."""
    session = access.session_for_teacher(request, session_id)
    sitting_id, student_id = (int_param(request.POST, name) for name in ("sitting", "student"))
    try:
        if not (sitting_id and student_id):
            raise ServiceError("Choose who really played.")
        with edit_session(session.pk, automatic=True) as change:
            students = access.students_for_correcting(request, session)
            sittings = corrections.sittings_in(session).filter(student__in=students)
            sitting = get_object_or_404(sittings, pk=sitting_id)
            student = get_object_or_404(students, pk=student_id)
            corrections.give_sitting(change, sitting, student)
        messages.success(
            request,
            f"Those tries are now {student.full_name}’s. Both children’s reports will update.",
        )
    except ServiceError as refusal:
        messages.error(request, str(refusal))
    return redirect("session-sittings", session.pk)
