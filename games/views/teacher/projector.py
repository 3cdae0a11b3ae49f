"""The page that the class sees. It holds nothing private, not even hidden."""

from collections import defaultdict
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_GET, require_POST

from classrooms.word_lists.rulings import lexicon_for
from games import access
from games.models import Game, GameSession
from games.play import moves
from games.play.tables import PROJECTOR, with_players
from games.realtime.streams import Screen
from games.transactions import edit_session
from games.views import projector_cover
from games.views.moves import respond_to_move
from games.views.params import single_values
from games.views.screens import live_page, render_screen
from games.views.table_context import notices_for, table_context
from games.views.teacher.overview import SessionOverview, overview_context, page_state_of
from words.lexicon import Verdict

Status = GameSession.Status


@require_GET
@ensure_csrf_cookie
def page(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request, session_id)
    projector_cover.mark_projecting(request, session)
    return live_page(
        request,
        render_projector(request, session),
        title=session.title,
        activities=session.activities,
        for_teacher=True,
        base=request.path,
    )


@require_POST
def team_move(request: HttpRequest, session_id: int) -> HttpResponse:
    access.session_for_teacher(request, session_id)
    return respond_to_move(
        request,
        session_id,
        PROJECTOR,
        lambda _: render_projector(request, access.session_for_teacher(request, session_id)),
    )


@require_POST
def team_draft(request: HttpRequest, session_id: int) -> HttpResponse:
    with edit_session(access.session_for_teacher(request, session_id).pk) as change:
        moves.submit_draft(change, tablet_id=PROJECTOR, fields=single_values(request.POST))
    return HttpResponse(status=204)


def render_projector(request: HttpRequest, session: GameSession) -> Screen:
    """Choose and render the projector's screen."""
    overview = SessionOverview(session, page_state_of(request))
    context = overview_context(request, overview, base=reverse("projector", args=[session.pk]))
    if session.is_solo:
        template = "solo/_projector"
    elif session.status == Status.SUSPENDED:
        template = "projector/_suspended"
    elif overview.in_lobby or session.gathering:
        template = "projector/_lobby"
    elif not session.activity.at_tables:
        template = f"{session.activity.folder.name}/_projector"
    elif session.status == Status.ENDED:
        template, context["word_wall"] = "projector/_results", _word_wall(session)
    elif overview.has_teams and overview.live_tables and not overview.enlarged:
        template = "projector/_teams"
        context |= _teams_context(overview)
    else:
        template = "projector/_tables"
    return render_screen(template, context, version=session.version)


def _teams_context(overview: SessionOverview) -> dict[str, Any]:
    [live] = overview.live_tables
    table = table_context(live, live.seat_at(PROJECTOR))
    return {"table": table, "prompt": table.prompt, "notices": notices_for(live, PROJECTOR)}


def _word_wall(session: GameSession) -> list[tuple[str, list[tuple[str, bool]]]]:
    """Return the class's words by family, with no names, and whether each was a star word."""
    games = Game.objects.filter(table__session=session).select_related("table")
    lexicon = lexicon_for(session.classroom_id)
    families: dict[str, dict[str, bool]] = defaultdict(lambda: defaultdict(bool))
    for live in with_players(session, list(games)):
        for made in table_context(live).words:
            if lexicon.check(made.word) is Verdict.OK:
                families[made.family][made.word] |= made.star
    return [(family, sorted(words.items())) for family, words in sorted(families.items())]
