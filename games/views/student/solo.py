"""Today on a tablet: the buttons that start, go on with and stop a game."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games import access
from games.access import JoinedTablet
from games.models import GameSession
from games.planning.today import steps
from games.sessions import solo
from games.transactions import edit_session
from games.views.params import int_param
from games.views.screens import screen_response
from games.views.student.play import joined_tablet_required, tablet_screen_or_404


@joined_tablet_required
@require_POST
def choose_activity(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    """Start or resume the step or the free game that was tapped, if it is still on offer."""
    tapped = int_param(request.POST, "step"), request.POST.get("activity", "")
    for participant in access.participants_on(tablet).filter(session__mode=GameSession.Mode.SOLO):
        steps.start(participant, *tapped)
    return screen_response(tablet_screen_or_404(tablet))


@joined_tablet_required
@require_POST
def end_break(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    with edit_session(tablet.session_id) as change:
        for participant in access.participants_on(tablet):
            solo.end_break(change, participant, request.POST.get("moment", ""))
    return screen_response(tablet_screen_or_404(tablet))


@joined_tablet_required
@require_POST
def stop(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    with edit_session(tablet.session_id) as change:
        for participant in access.participants_on(tablet):
            solo.stop(change, participant)
    return screen_response(tablet_screen_or_404(tablet))
