"""The Students tab: the list, absences, and pairs to keep apart."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_POST

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.htmx import HtmxHttpRequest
from classrooms.models import Classroom
from classrooms.names import Name
from classrooms.roster import cards, enrollment, kept_apart, students
from classrooms.roster.forms import NewStudentForm, PairForm
from classrooms.sample import forbid_in_sample_classroom


@hide_while_projecting
@require_GET
def student_list(request: HttpRequest, classroom_id: int) -> HttpResponse:
    return _list_page(request, access.classroom_for_teacher(request, classroom_id))


@hide_while_projecting
@forbid_in_sample_classroom
@require_POST
def add_student(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    form = NewStudentForm(classroom, request.POST)
    if form.is_valid():
        name = Name(form.cleaned_data["given"], form.cleaned_data["family"])
        try:
            # Listed once more than it is there, so that posting this twice adds one child.
            names = [name] * (len(form.namesakes) + 1)
            for student in students.add_students(classroom=classroom, names=names):
                messages.success(request, f"Added {student.full_name}.")
            return redirect("students", classroom.pk)
        except ServiceError as refusal:
            form.add_error(None, str(refusal))
    context = {"classroom": classroom, "tab": "Students", "form": form}
    return render(request, "classrooms/roster/add_student.html", context)


@hide_while_projecting
@require_POST
def mark_absent(request: HtmxHttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    enrollment.mark_absent(student, absent=request.POST.get("absent") == "yes")
    if request.htmx:
        return render(request, "classrooms/roster/_absent.html", {"student": student})
    return redirect("students", student.classroom_id)


@hide_while_projecting
@require_POST
def keep_apart(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    form = PairForm(classroom, request.POST)
    if form.is_valid():
        try:
            kept_apart.keep_apart(**form.cleaned_data)
            return _back_to_pairs(classroom)
        except ServiceError as refusal:
            form.add_error(None, str(refusal))
    return _list_page(request, classroom, pair_form=form)


@hide_while_projecting
@require_POST
def allow_together(request: HttpRequest, classroom_id: int, pair_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    kept_apart.allow_together(classroom=classroom, pair_id=pair_id)
    return _back_to_pairs(classroom)


def _back_to_pairs(classroom: Classroom) -> HttpResponse:
    return redirect(reverse("students", args=[classroom.pk], fragment="apart"))


def _list_page(request: HttpRequest, classroom: Classroom, **forms: Any) -> HttpResponse:
    context = {
        "classroom": classroom,
        "tab": "Students",
        "students": classroom.students.enrolled(),
        "archived": classroom.students.exclude(archived_at=None),
        "needing_cards": [] if classroom.archived_at else cards.students_needing_cards(classroom),
        "pairs": kept_apart.pairs_in(classroom),
        "form": NewStudentForm(classroom),
        "pair_form": PairForm(classroom),
        **forms,
    }
    return render(request, "classrooms/roster/students.html", context)
