"""The teacher's private page for a session, made for a phone."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_GET

from classrooms.decorators import hide_while_projecting
from games import access
from games.models import GameSession
from games.planning.checks import words_to_read
from games.play import struggles
from games.realtime.streams import Screen
from games.views.screens import live_page, render_screen
from games.views.teacher.overview import SessionOverview, overview_context, page_state_of


@hide_while_projecting
@require_GET
@ensure_csrf_cookie
def page(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request, session_id)
    return live_page(
        request,
        render_console(request, session),
        title="Console",
        activities=session.activities,
        for_teacher=True,
        base=request.path,
    )


def render_console(request: HttpRequest, session: GameSession) -> Screen:
    overview = SessionOverview(session, page_state_of(request))
    context = overview_context(request, overview, base=reverse("console", args=[session.pk]))
    context["struggles"] = struggles.struggling_students(session) if overview.in_play else {}
    context["refused_words"] = struggles.recently_refused_words(session) if overview.in_play else []
    context["check_words"] = words_to_read(session)
    return render_screen("teacher/_console", context, version=session.version)
