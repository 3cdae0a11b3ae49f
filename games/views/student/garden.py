"""The garden of the child who is at a tablet. It is a page of its own, since it reads every try."""

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET

from classrooms.garden.drawing import describe_plant, draw_plant
from classrooms.garden.services import garden_of
from classrooms.htmx import HtmxHttpRequest
from classrooms.word_lists.voice import voice_at
from games import access
from games.access import JoinedTablet
from games.engine import narration
from games.models import Participant
from games.realtime import presence
from games.views.params import int_param
from games.views.screens import render_partial
from games.views.student.play import not_playing_response
from games.views.table_context import unseated_player


@login_not_required
@require_GET
def page(request: HtmxHttpRequest, session_id: int) -> HttpResponse:
    """Show one bed of the garden. The page polls, and leaves once the child is no longer here."""
    try:
        tablet = access.joined_tablet(request, session_id)
    except Http404:
        return not_playing_response(request)
    back = reverse("play", args=[session_id])
    if (participant := _gardener(request, tablet)) is None:
        return redirect(back)
    if request.htmx:
        return HttpResponse(status=204)
    session, garden = participant.session, garden_of(participant.student)
    asked = int_param(request.GET, "bed")
    number = garden.busiest_bed if asked is None else min(asked, len(garden.beds) - 1)
    context = {
        "prompt": narration.TAP_A_PLANT if garden.plants else narration.SPELL_TO_GROW,
        "muted": session.muted,
        "voice": voice_at(session.classroom_id, session.voice_version),
        "player": unseated_player(participant),
        "back": back,
        "garden": garden,
        "number": number,
        "plants": garden.beds[number],
        "draw_plant": draw_plant,
        "describe_plant": describe_plant,
    }
    bed = render_partial("garden/_bed", context)
    return render(request, "games/garden/page.html", {"bed": bed, "student": participant.student})


def _gardener(request: HtmxHttpRequest, tablet: JoinedTablet) -> Participant | None:
    """Return the child who has this tablet to themselves, and count the tablet as connected."""
    here = list(access.participants_on(tablet).select_related("student", "session"))
    if len(here) != 1 or not (here[0].session.is_solo and here[0].session.is_running):
        return None
    # A page that is still open for the last child must not count as this one's.
    if request.htmx and int_param(request.GET, "student") != here[0].student_id:
        return None
    presence.mark_connected(tablet)
    presence.mark_heard(tablet.session_id)
    return here[0]
