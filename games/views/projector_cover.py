"""Cover private pages in a browser that is running a session, since laptops often mirror."""

import time
from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from classrooms.htmx import HtmxHttpRequest
from games.models import GameSession

UNCOVERED_SECONDS = 5 * 60
_MOST_REMEMBERED = 10
_PROJECTING, _LIFTED_UNTIL = "projected-sessions", "cover-lifted-until"


def mark_projecting(request: HttpRequest, session: GameSession) -> None:
    """Remember that this browser shows the session on a projector, perhaps beside others."""
    if session.status in GameSession.OPEN and not session.is_solo:
        others = [pk for pk in request.session.get(_PROJECTING, []) if pk != session.pk]
        request.session[_PROJECTING] = [session.pk, *others][:_MOST_REMEMBERED]
        request.session.pop(_LIFTED_UNTIL, None)


class ProjectorCoverMiddleware(MiddlewareMixin):
    """Show the cover in place of a view that is marked `hide_while_projecting`."""

    def process_view(
        self, request: HtmxHttpRequest, view: Callable[..., Any], *arguments: Any
    ) -> HttpResponse | None:
        if not getattr(view, "hide_while_projecting", False) or request.method != "GET":
            return None
        shown = request.session.get(_PROJECTING)
        if not shown or request.session.get(_LIFTED_UNTIL, 0) > time.time():
            return None
        still_open = GameSession.objects.filter(pk__in=shown, status__in=GameSession.OPEN)
        session_id = min(still_open.values_list("pk", flat=True), key=shown.index, default=None)
        if session_id is None:
            return None
        if request.htmx:
            return redirect(request.get_full_path())
        return render(request, "games/teacher/cover.html", {"session_id": session_id})


@require_POST
def uncover(request: HttpRequest) -> HttpResponse:
    """Lift the cover for a few minutes, and go on to the page that was asked for."""
    request.session[_LIFTED_UNTIL] = time.time() + UNCOVERED_SECONDS
    wanted = request.POST.get("next", "")
    is_ours = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
    return redirect(wanted if is_ours and wanted.isprintable() else "home")
