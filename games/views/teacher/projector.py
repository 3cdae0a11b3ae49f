"""The page that the class sees. It holds nothing private, not even hidden."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_GET, require_POST

from games import access
from games.models import GameSession
from games.planning.checks import words_to_read
from games.play import draft_forms
from games.play.tables import PROJECTOR
from games.realtime.streams import Screen
from games.views import projector_cover
from games.views.moves import respond_to_move
from games.views.params import single_values
from games.views.screens import live_page, render_screen
from games.views.table_context import notices_for, table_context
from games.views.teacher.celebration import WORDS_AT_A_TIME, celebration_of
from games.views.teacher.joint_checks import JointChecks
from games.views.teacher.name_pages import NameCard, NamePage, cards_without_tables, name_pages
from games.views.teacher.overview import SessionOverview, overview_context

Status = GameSession.Status


@require_GET
@ensure_csrf_cookie
def page(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request, session_id)
    for shown in JointChecks.of(session).still_open or [session]:
        projector_cover.mark_projecting(request, shown)
    return live_page(
        request,
        render_projector(request, SessionOverview.of(request, session)),
        title=session.title,
        activities=session.activities,
        for_teacher=True,
        base=request.path,
    )


@require_POST
def team_move(request: HttpRequest, session_id: int) -> HttpResponse:
    def render(_: object) -> Screen:
        session = access.session_for_teacher(request, session_id)
        return render_projector(request, SessionOverview.of(request, session))

    tables = access.session_for_teacher(request, session_id).tables
    return respond_to_move(request, tables.values_list("pk", flat=True).first(), PROJECTOR, render)


@require_POST
def team_draft(request: HttpRequest, session_id: int) -> HttpResponse:
    access.session_for_teacher(request, session_id)
    fields = single_values(request.POST)
    draft_forms.submit_draft(session_id, tablet_hash=draft_forms.TEAMS, fields=fields)
    return HttpResponse(status=204)


def render_projector(request: HttpRequest, overview: SessionOverview) -> Screen:
    """Choose and render the projector's screen."""
    session = overview.session
    if (joint := JointChecks.of(session)).still_open:
        return _render_joint_checks(request, overview, joint)
    context = overview_context(request, overview, base=reverse("projector", args=[session.pk]))
    if session.is_solo:
        template, context["name_pages"] = "solo/_projector", _name_pages(overview)
    elif session.status == Status.SUSPENDED:
        template = "projector/_suspended"
    elif overview.in_lobby or session.gathering:
        template, context["name_pages"] = "projector/_lobby", _name_pages(overview)
        context["lobby_words"] = _words_of_every_table(session)
    elif not session.activity.at_tables:
        template = f"{session.activity.folder.name}/_projector"
        context["check_words"] = words_to_read(session)
    elif session.status == Status.ENDED:
        template = "projector/_results"
        context |= {"celebration": celebration_of(session), "words_at_a_time": WORDS_AT_A_TIME}
    elif overview.has_teams and overview.live_tables and not overview.enlarged:
        template = "projector/_teams"
        context |= _teams_context(overview)
    else:
        template = "projector/_tables"
    return render_screen(template, context, versions=overview.versions)


def _render_joint_checks(request: HttpRequest, own: SessionOverview, joint: JointChecks) -> Screen:
    """Show every group's arrivals, and a code that still works once this page's session ends."""
    overview, arrivals = SessionOverview.of(request, joint.still_open[0]), joint.arrivals(request)
    context = overview_context(request, overview, base=reverse("projector", args=[own.session.pk]))
    context |= {
        "joint": joint,
        "name_pages": name_pages(cards_without_tables(arrivals)),
        "arrived": len(arrivals),
    }
    return render_screen("projector/_joint_checks", context, versions=own.versions)


def _words_of_every_table(session: GameSession) -> Sequence[str]:
    """Return the words on show, if all tables have the same. Any others would show levels."""
    activity = session.activity
    words = activity.words_in(session.options)
    planned = session.planned_tables.values_list("options", flat=True) if words else ()
    return words if all(activity.words_in(options) == words for options in planned) else ()


def _name_pages(overview: SessionOverview) -> list[NamePage]:
    if overview.session.is_solo or not overview.session.activity.at_tables:
        return name_pages(cards_without_tables(overview.student_rows))
    return name_pages([NameCard(row.number, row.student_rows) for row in overview.table_rows])


def _teams_context(overview: SessionOverview) -> dict[str, Any]:
    [live] = overview.live_tables
    table = table_context(live, live.seat_at(PROJECTOR))
    return {"table": table, "prompt": table.prompt, "notices": notices_for(live, PROJECTOR)}
