"""The page that the class sees. It holds nothing private, not even hidden."""

from collections import defaultdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_GET, require_POST

from classrooms.addresses import join_origins
from classrooms.word_lists.rulings import lexicon_for
from games import access
from games.models import Game, GameSession
from games.play import moves
from games.play.tables import PROJECTOR, with_players
from games.realtime.streams import Screen
from games.transactions import changing
from games.views import projector_cover
from games.views.fields import flat
from games.views.screens import draw_screen, live_page
from games.views.student.play import answer_move
from games.views.table_context import cues_on, scene_of
from games.views.teacher.overview import Room, focus_of
from words.lexicon import Verdict

Status = GameSession.Status


@require_GET
@ensure_csrf_cookie
def page(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request, session_id)
    projector_cover.note_projecting(request, session)
    return live_page(request, draw(request, session), title=session.entry.title, base=request.path)


@require_POST
def team_move(request: HttpRequest, session_id: int) -> HttpResponse:
    access.session_for_teacher(request, session_id)
    return answer_move(
        request,
        session_id,
        PROJECTOR,
        lambda _: draw(request, access.session_for_teacher(request, session_id)),
    )


@require_POST
def team_draft(request: HttpRequest, session_id: int) -> HttpResponse:
    with changing(access.session_for_teacher(request, session_id).pk) as change:
        moves.save_draft(change, device=PROJECTOR, fields=flat(request.POST))
    return HttpResponse(status=204)


def draw(request: HttpRequest, session: GameSession) -> Screen:
    room = Room(session, focus_of(request))
    context = room_context(request, room, base=reverse("projector", args=[session.pk]))
    if session.is_solo:
        template = "solo/_room"
    elif session.status == Status.PUT_AWAY:
        template = "projector/_put_away"
    elif room.in_lobby or session.gathering:
        template = "projector/_lobby"
    elif not session.entry.at_tables:
        template = f"{session.game}/_room"
    elif session.status == Status.ENDED:
        template, context["wall"] = "projector/_results", _word_wall(session)
    elif room.has_teams and room.tables and not room.enlarged:
        template = "projector/_teams"
        context |= _teams(room)
    else:
        template = "projector/_tables"
    return draw_screen(template, context, version=session.version)


def room_context(request: HttpRequest, room: Room, *, base: str) -> dict[str, Any]:
    origins = join_origins(request) if room.session.code else [""]
    return {
        "room": room,
        "focus": room.focus,
        "session": room.session,
        "entry": room.session.entry,
        "muted": room.session.muted,
        "base": base,
        "origins": origins,
        "origin": origins[room.focus.address % len(origins)],
    }


def _teams(room: Room) -> dict[str, Any]:
    [live] = room.tables
    scene = scene_of(live, live.seat_at(PROJECTOR))
    return {"scene": scene, "prompt": scene.prompt, "cues": cues_on(live, PROJECTOR)}


def _word_wall(session: GameSession) -> list[tuple[str, list[tuple[str, bool]]]]:
    """The class's words by family, with no names, and whether each was a star word."""
    games = Game.objects.filter(table__session=session).select_related("table")
    lexicon = lexicon_for(session.classroom_id)
    families: dict[str, dict[str, bool]] = defaultdict(lambda: defaultdict(bool))
    for live in with_players(session, list(games)):
        for made in scene_of(live).words:
            if lexicon.check(made.word) is Verdict.OK:
                families[made.family][made.word] |= made.star
    return [(family, sorted(words.items())) for family, words in sorted(families.items())]
