"""The buttons of a student who plays alone: choose an activity, go on, and stop."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games import access
from games.access import JoinedTablet
from games.catalog import DICTATION, GAMES
from games.chance import new_rng
from games.engine.protocol import AnyOptions
from games.planning.practice import practice_for
from games.sessions import solo
from games.transactions import edit_session
from games.views.presets import default_preset, preset_options
from games.views.screens import screen_response
from games.views.student.play import joined_tablet_required, tablet_screen_or_404


@joined_tablet_required
@require_POST
def choose_activity(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    choice = request.POST.get("activity", "")
    with edit_session(tablet.session_id) as change:
        for participant in access.participants_on(tablet):
            if activity := GAMES.get(choice):
                preset = default_preset(activity, change.session.classroom)
                solo.begin(change, participant, activity, preset_options(activity, preset))
            elif choice == DICTATION.code:
                solo.begin(
                    change,
                    participant,
                    DICTATION,
                    AnyOptions(practice_for(participant.student, new_rng())),
                )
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
