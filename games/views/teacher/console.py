"""The teacher's private page for a session, made for a phone."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_GET

from classrooms.views.guards import private
from games import access
from games.live import attention
from games.models import GameSession
from games.views.screens import Screen, draw_screen, live_page
from games.views.teacher.dictated import words_to_read
from games.views.teacher.focus import focus_of
from games.views.teacher.projector import room_context
from games.views.teacher.room import Room


@private
@require_GET
@ensure_csrf_cookie
def page(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request, session_id)
    return live_page(request, draw(request, session), title="Console", base=request.path)


def draw(request: HttpRequest, session: GameSession) -> Screen:
    room = Room(session, focus_of(request))
    context = room_context(request, room, base=reverse("console", args=[session.pk]))
    context["struggles"] = attention.struggles(session) if room.in_play else {}
    context["just_refused"] = attention.just_refused(session) if room.in_play else []
    context["to_read"] = words_to_read(session)
    return draw_screen("teacher/_console", context, version=session.version)
