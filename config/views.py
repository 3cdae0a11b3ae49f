"""The site-wide views: the health check, and the error handlers.

The handlers answer 503 (try again) when storage is full or down, and 500 for a fault in the code.
"""

import errno
import shutil
import sys
from collections.abc import Iterator

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.db import DatabaseError, InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views import defaults
from django.views.decorators.http import require_safe

from classrooms.outages import Outage
from games.models import GameSession
from games.timers.watchdog import timers_are_working

_MIN_FREE_BYTES = 1024 * 1024
database_outage = Outage(seconds=1)


@login_not_required
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    """Answer 200 if games can be played, or 503 with the reason."""
    problem = _health_problem()
    return HttpResponse(problem or "ok", status=503 if problem else 200, content_type="text/plain")


def server_error(request: HttpRequest) -> HttpResponse:
    return _storage_error_response(sys.exception()) or defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Django calls it a bad request when it cannot save a sign-in.
    return _storage_error_response(exception) or defaults.bad_request(request, exception)


def unavailable(*, is_full: bool = False) -> HttpResponse:
    page = render_to_string("503.html", {"is_full": is_full})
    return HttpResponse(page, status=503, headers={"Retry-After": "2"})


def _health_problem() -> str | None:
    try:
        GameSession.objects.exists()
    except DatabaseError:
        return "The database is not answering."
    if settings.ON_LAPTOP and shutil.disk_usage(settings.DATA_FOLDER).free < _MIN_FREE_BYTES:
        return "The disk is full."
    return None if timers_are_working() else "The timer worker is not running."


def _storage_error_response(error: BaseException | None) -> HttpResponse | None:
    """Return a 503 if a full disk or a database outage caused the error."""
    causes = list(_causes(error))
    if any(map(_is_full_disk, causes)):
        return unavailable(is_full=True)
    if any(isinstance(cause, OperationalError | InterfaceError) for cause in causes):
        if not settings.ON_LAPTOP:
            database_outage.record_failure()
        return unavailable()
    return None


def _is_full_disk(error: BaseException) -> bool:
    return (
        getattr(error, "errno", None) == errno.ENOSPC
        or getattr(error, "sqlite_errorname", None) in ("SQLITE_FULL", "SQLITE_IOERR_WRITE")
        or getattr(error, "sqlstate", None) == "53100"  # PostgreSQL's disk_full
    )


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__context__
