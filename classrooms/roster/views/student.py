"""One student's settings, and what a teacher can do with their record."""

from copy import copy

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from classrooms import access
from classrooms.decorators import hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.models import Classroom, Student
from classrooms.roster import cards, enrollment, students
from classrooms.roster.forms import MergeForm, MoveForm, StudentForm
from classrooms.sample import forbid_in_sample_classroom


@hide_while_projecting
@require_http_methods(["GET", "POST"])
def edit_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    # A copy, or a name that is refused would still show in the page's heading.
    form = StudentForm(request.POST or None, instance=copy(student))
    if form.is_valid():
        students.save_student(form.instance)
        messages.success(request, f"Saved {form.instance.full_name}.")
        return redirect("students", student.classroom_id)
    can_move = access.classrooms_owned(request).filter(pk=student.classroom_id).exists()
    return _page(request, student, "student", form, can_move=can_move)


@hide_while_projecting
@forbid_in_sample_classroom
@require_POST
def archive_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    enrollment.archive_student(student)
    messages.success(request, f"Archived {student.full_name}. You can restore them below.")
    return redirect("students", student.classroom_id)


@hide_while_projecting
@forbid_in_sample_classroom
@require_POST
def restore_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    enrollment.restore_student(student)
    messages.success(request, f"{student.full_name} is back on the class list.")
    return redirect("students", student.classroom_id)


@hide_while_projecting
@forbid_in_sample_classroom
@require_http_methods(["GET", "POST"])
def move_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_owner(request, student_id)
    former_id = student.classroom_id
    form = MoveForm(student, _other_classrooms(request, student), request.POST or None)
    if form.is_valid():
        try:
            enrollment.move_student(student, to=form.cleaned_data["to"], same_as=form.same_as)
            _tell_of_move(request, form.same_as or student)
            return redirect("students", former_id)
        except ServiceError as refusal:
            form.add_error(None, str(refusal))
    return _page(request, student, "move", form)


@hide_while_projecting
@forbid_in_sample_classroom
@require_http_methods(["GET", "POST"])
def merge_student(request: HttpRequest, student_id: int) -> HttpResponse:
    student = access.student_for_teacher(request, student_id)
    form = MergeForm(student, request.POST or None)
    if form.is_valid():
        try:
            enrollment.merge_students(kept=student, duplicate=form.cleaned_data["duplicate"])
            messages.success(request, f"{student.full_name} now has the work of both.")
            return redirect("students", student.classroom_id)
        except ServiceError as refusal:
            form.add_error(None, str(refusal))
    return _page(request, student, "merge", form)


def _tell_of_move(request: HttpRequest, student: Student) -> None:
    classroom = student.classroom
    messages.success(request, f"Moved {student.full_name} to {classroom.name}.")
    if student in cards.students_needing_cards(classroom):
        messages.warning(
            request,
            f"Their animal there is the {student.avatar}, and they need a new card. "
            f"Print it from the Students tab of {classroom.name}.",
        )


def _other_classrooms(request: HttpRequest, student: Student) -> QuerySet[Classroom]:
    in_use = access.classrooms_taught(request).filter(archived_at=None, is_sample=False)
    return in_use.exclude(pk=student.classroom_id)


def _page(
    request: HttpRequest, student: Student, name: str, form: object, **extra: object
) -> HttpResponse:
    context = {"classroom": student.classroom, "tab": "Students", "student": student, "form": form}
    return render(request, f"classrooms/roster/{name}.html", context | extra)
