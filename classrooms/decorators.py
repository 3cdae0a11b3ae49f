"""View decorators for teachers' pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms import access

View = Callable[..., HttpResponse]


def forbid_sample_teacher(view: View) -> View:
    """Answer a visitor of the demo with a 403. Her account is nobody's, and lasts a day."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if access.teacher_of(request).is_sample:
            return render(request, "classrooms/sample_only.html", status=403)
        return view(request, **arguments)

    return guarded


def forbid_in_sample_classroom(view: View) -> View:
    """Answer a change to the sample classroom's students with a 403. Every visitor sees them."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if access.teacher_of(request).is_sample:
            if "student_id" in arguments:
                classroom = access.student_for_teacher(request, arguments["student_id"]).classroom
            else:
                classroom = access.classroom_for_teacher(request, arguments["classroom_id"])
            if classroom.is_sample:
                return render(
                    request, "classrooms/sample_only.html", {"is_shared": True}, status=403
                )
        return view(request, **arguments)

    return guarded


def hide_while_projecting(view: View) -> View:
    """Mark a page that a class must not see. games.views.projector_cover covers it."""
    view.hide_while_projecting = True  # type: ignore[attr-defined]
    return view
