"""What a student who plays alone chooses."""

from random import Random

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games import access
from games.access import JoinedTablet
from games.catalog import DICTATION, GAMES
from games.engine.protocol import AnyOptions
from games.planning.practice import practice_for
from games.sessions import solo
from games.transactions import edit_session
from games.views.screens import screen_response
from games.views.student.play import for_joined_tablet, tablet_screen_or_404
from games.views.teacher.forms import GENTLE_UP_TO


@for_joined_tablet
@require_POST
def choose(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    choice = request.POST.get("activity", "")
    with edit_session(tablet.session_id) as change:
        for participant in access.participants_on(tablet):
            if activity := GAMES.get(choice):
                gentle = change.session.classroom.grade <= GENTLE_UP_TO
                solo.begin(
                    change,
                    participant,
                    activity,
                    activity.rules.gentle if gentle else activity.rules.printed,
                )
            elif choice == DICTATION.code:
                solo.begin(
                    change,
                    participant,
                    DICTATION,
                    AnyOptions(practice_for(participant.student, Random())),
                )
    return screen_response(tablet_screen_or_404(tablet))


@for_joined_tablet
@require_POST
def go_on(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    with edit_session(tablet.session_id) as change:
        for participant in access.participants_on(tablet):
            solo.end_break(change, participant, request.POST.get("moment", ""))
    return screen_response(tablet_screen_or_404(tablet))


@for_joined_tablet
@require_POST
def stop(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    with edit_session(tablet.session_id) as change:
        for participant in access.participants_on(tablet):
            solo.stop(change, participant)
    return screen_response(tablet_screen_or_404(tablet))
