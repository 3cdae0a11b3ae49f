"""The teacher's private page for a session, made for a phone."""

from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_GET

from classrooms.decorators import hide_while_projecting
from games import access
from games.planning.checks import words_to_read
from games.play import struggles
from games.realtime.streams import Screen
from games.views.screens import live_page, render_screen
from games.views.teacher.overview import SessionOverview, overview_context


@hide_while_projecting
@require_GET
@ensure_csrf_cookie
def page(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request, session_id)
    return live_page(
        request,
        render_console(request, SessionOverview.of(request, session)),
        title="Teacher’s view",
        activities=session.activities,
        for_teacher=True,
        base=request.path,
    )


def render_console(request: HttpRequest, overview: SessionOverview) -> Screen:
    session = overview.session
    context = overview_context(request, overview, base=reverse("console", args=[session.pk]))
    context |= _who_needs_help(overview)
    context["refused_words"] = struggles.recently_refused_words(session) if overview.in_play else []
    context["check_words"] = words_to_read(session)
    return render_screen("teacher/_console", context, versions=overview.versions)


def _who_needs_help(overview: SessionOverview) -> dict[str, object]:
    """Find the students who are struggling, each with why, and those whose tablet is cut off."""
    tables = overview.live_tables if overview.in_play else []
    notes = struggles.idle_students(tables, timezone.now()) | struggles.struggling_students(tables)
    in_play = {live.table.pk for live in tables if not live.game.finished_at}
    rows = [
        row
        for table_row in overview.table_rows
        for row in table_row.student_rows
        if row.participant.tablet_id and row.participant.table_id in in_play
    ]
    return {
        "struggling": [
            (row, notes[row.participant.student_id])
            for row in rows
            if row.participant.student_id in notes
        ],
        "cut_off": [row for row in rows if not row.connected],
    }
