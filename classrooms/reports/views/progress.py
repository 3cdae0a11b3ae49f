"""The page that shows a slow report's progress, at the address of the report itself."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from classrooms import access
from classrooms.decorators import View, hide_while_projecting
from classrooms.htmx import HtmxHttpRequest
from classrooms.reports import jobs

_PARTIAL = "classrooms/reports/_progress.html"
# The partial's ids while it polls, and once a download is ready. htmx sends them as HX-Trigger.
_POLLING, _DOWNLOADING = "report-progress", "report-download"


def with_progress(*, tab: str = "Reports", page: str = "progress") -> Callable[[View], View]:
    """Show progress for as long as the view raises `jobs.NotReady`, and then its page or file.

    Every poll runs the view again, so the view's own access check guards the progress too.
    """

    def decorate(view: View) -> View:
        @wraps(view)
        def wrapper(request: HtmxHttpRequest, **arguments: Any) -> HttpResponse:
            trigger = request.htmx.trigger
            is_poll = trigger in (_POLLING, _DOWNLOADING)
            try:
                response = view(request, **arguments)
            except jobs.NotReady as progress:
                context = {
                    "progress": progress,
                    "classroom": progress.students[0].classroom,
                    "tab": tab,
                }
                return render(
                    request, _PARTIAL if is_poll else f"classrooms/reports/{page}.html", context
                )
            if not is_poll:
                return response
            if not response.has_header("Content-Disposition"):
                return HttpResponseClientRefresh()
            if trigger == _DOWNLOADING:
                return HttpResponseClientRedirect(request.get_full_path())
            return render(request, "classrooms/reports/_download.html")

        return wrapper

    return decorate


@hide_while_projecting
@require_POST
def retry_jobs(request: HttpRequest, classroom_id: int) -> HttpResponse:
    """Let a class's failed jobs run again, and go back to the page that asked for them."""
    classroom = access.classroom_for_reader(request, classroom_id)
    jobs.retry_failed_jobs(classroom)
    page = request.POST.get("next", "")
    if page.startswith("/") and page.isprintable() and url_has_allowed_host_and_scheme(page, None):
        return redirect(page)
    return redirect("class-reports", classroom.pk)
