"""Keeps the demo's sample classroom as it is, since every visitor sees the same one.

Pages show their usual controls there. A view's decorator refuses the change, and says why.
"""

from functools import wraps
from typing import Any

from django.forms import BaseForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms import access
from classrooms.decorators import View
from classrooms.models import Classroom


def forbid_sample_teacher(view: View) -> View:
    """Answer a visitor of the demo with a 403. Her account is nobody's, and lasts a day."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if access.teacher_of(request).is_sample:
            return render(request, "classrooms/sample_only.html", status=403)
        return view(request, **arguments)

    return guarded


def forbid_in_sample_classroom(view: View) -> View:
    """Answer with a 403 if the view's classroom, or its student's or group's, is the sample."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if access.teacher_of(request).is_sample:
            if "student_id" in arguments:
                classroom = access.student_for_teacher(request, arguments["student_id"]).classroom
            elif "group_id" in arguments:
                classroom = access.group_for_teacher(request, arguments["group_id"]).classroom
            else:
                classroom = access.classroom_for_teacher(request, arguments["classroom_id"])
            if classroom.is_sample:
                return render(
                    request, "classrooms/sample_only.html", {"is_shared": True}, status=403
                )
        return view(request, **arguments)

    return guarded


def read_only_in_sample_classroom(view: View) -> View:
    """Show the sample classroom's page, and answer its form with a 403."""
    forbidden = forbid_in_sample_classroom(view)

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        return (forbidden if request.method == "POST" else view)(request, **arguments)

    return guarded


def disable_in_sample_classroom(form: BaseForm, classroom: Classroom, *names: str) -> None:
    """Disable the fields in which a visitor could type a real name for all others to read."""
    if classroom.is_sample:
        for name in names:
            form.fields[name].disabled = True
            form.fields[name].help_text = "You cannot type here in the sample classroom."
