"""Sharing a classroom with co-teachers and specialists."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from classrooms import access
from classrooms.accounts import invitations, memberships
from classrooms.accounts.forms import ClassroomInviteForm, EmailForm
from classrooms.accounts.views.links import deliver_link
from classrooms.decorators import hide_while_projecting
from classrooms.exceptions import ServiceError
from classrooms.forms import data_for_action, service_errors_on
from classrooms.models import Classroom, Teacher
from classrooms.sample import forbid_sample_teacher


@hide_while_projecting
@forbid_sample_teacher
@require_http_methods(["GET", "POST"])
def adults(request: HttpRequest, classroom_id: int) -> HttpResponse:
    classroom = access.classroom_for_teacher(request, classroom_id)
    form = ClassroomInviteForm(data_for_action(request, "invite"))
    if form.is_valid():
        with service_errors_on(form):
            return _invite(request, classroom, **form.cleaned_data)
    if (cancelled := EmailForm(data_for_action(request, "cancel"))).is_valid():
        invitations.pending(classroom).filter(**cancelled.cleaned_data).delete()
        messages.success(request, "That invitation no longer works.")
        return _back(request, classroom)
    if (removed := EmailForm(data_for_action(request, "remove"))).is_valid():
        if teacher := classroom.teachers.filter(**removed.cleaned_data).first():
            _remove(request, classroom, teacher)
        return _back(request, classroom)
    context = {
        "classroom": classroom,
        "tab": "Settings",
        "memberships": classroom.memberships.select_related("teacher").order_by("pk"),
        "invitations": invitations.pending(classroom),
        "form": form,
    }
    return render(request, "classrooms/accounts/classroom_adults.html", context)


def _invite(request: HttpRequest, classroom: Classroom, *, email: str, role: str) -> HttpResponse:
    """Send a link, or change the role of an adult who has accepted one already."""
    teacher = classroom.teachers.filter(email=email).first()
    if teacher is None:
        by = access.teacher_of(request)
        return deliver_link(
            request, invitations.invite(by=by, email=email, classroom=classroom, role=role)
        )
    memberships.add(classroom=classroom, teacher=teacher, role=role)
    messages.success(request, f"{teacher} is now a {role} of {classroom}.")
    return _back(request, classroom)


def _remove(request: HttpRequest, classroom: Classroom, teacher: Teacher) -> None:
    try:
        memberships.remove(classroom=classroom, teacher=teacher)
    except ServiceError as refusal:
        messages.error(request, str(refusal))
    else:
        messages.success(request, f"{teacher} can no longer open {classroom}.")


def _back(request: HttpRequest, classroom: Classroom) -> HttpResponse:
    """Redirect to the classroom's adults, or home if a co-teacher has just removed herself."""
    return redirect(request.path if access.can_teach(request.user, classroom) else "home")
