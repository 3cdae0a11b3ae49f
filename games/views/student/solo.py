"""What a student who plays alone chooses."""

from random import Random

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games import access
from games.access import JoinedTablet
from games.catalog import DICTATION, GAMES
from games.planning.practice import practice_for
from games.sessions import solo
from games.transactions import changing
from games.views.screens import answer_with
from games.views.student.play import for_joined_tablet, screen_of
from games.views.teacher.forms import GENTLE_UP_TO


@for_joined_tablet
@require_POST
def choose(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    choice = request.POST.get("activity", "")
    with changing(tablet.session_id) as change:
        for arrival in access.arrivals_on(tablet):
            if entry := GAMES.get(choice):
                gentle = change.session.classroom.grade <= GENTLE_UP_TO
                solo.begin(
                    change, arrival, entry, entry.rules.gentle if gentle else entry.rules.printed
                )
            elif choice == DICTATION.code:
                solo.begin(change, arrival, DICTATION, practice_for(arrival.student, Random()))
    return answer_with(screen_of(tablet))


@for_joined_tablet
@require_POST
def go_on(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    with changing(tablet.session_id) as change:
        for arrival in access.arrivals_on(tablet):
            solo.go_on(change, arrival, request.POST.get("moment", ""))
    return answer_with(screen_of(tablet))


@for_joined_tablet
@require_POST
def stop(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    with changing(tablet.session_id) as change:
        for arrival in access.arrivals_on(tablet):
            solo.stop(change, arrival)
    return answer_with(screen_of(tablet))
