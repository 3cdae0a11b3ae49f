"""The teacher's private page for a session, made for a phone."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_GET

from classrooms.decorators import private
from games import access
from games.models import GameSession
from games.play import struggles
from games.realtime.streams import Screen
from games.views.screens import draw_screen, live_page
from games.views.teacher.checks import words_to_read
from games.views.teacher.overview import Room, focus_of
from games.views.teacher.projector import room_context


@private
@require_GET
@ensure_csrf_cookie
def page(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request, session_id)
    return live_page(request, draw(request, session), title="Console", base=request.path)


def draw(request: HttpRequest, session: GameSession) -> Screen:
    room = Room(session, focus_of(request))
    context = room_context(request, room, base=reverse("console", args=[session.pk]))
    context["struggles"] = struggles.struggles(session) if room.in_play else {}
    context["just_refused"] = struggles.just_refused(session) if room.in_play else []
    context["to_read"] = words_to_read(session)
    return draw_screen("teacher/_console", context, version=session.version)
