"""View decorators for teachers' pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classrooms import access

View = Callable[..., HttpResponse]


def forbid_sample_teacher(view: View) -> View:
    """Answer the sample teacher with a 403. Anybody can be her, so she gets no real children."""

    @wraps(view)
    def guarded(request: HttpRequest, **arguments: Any) -> HttpResponse:
        if access.teacher_of(request).is_sample:
            return render(request, "classrooms/sample_only.html", status=403)
        return view(request, **arguments)

    return guarded


def hide_while_projecting(view: View) -> View:
    """Mark a page that a class must not see. games.views.projector_cover covers it."""
    view.hide_while_projecting = True  # type: ignore[attr-defined]
    return view
