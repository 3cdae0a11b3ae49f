"""A tablet's requests about mending a miss. Each gets the present screen back."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games.access import JoinedTablet
from games.play import mending
from games.transactions import edit_session
from games.views.screens import screen_response
from games.views.student.play import joined_tablet_required, tablet_screen_or_404


@joined_tablet_required
@require_POST
def open_mend(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    with edit_session(tablet.session_id) as change:
        mending.open_mend(change, tablet_id=tablet.tablet_id, key=request.POST.get("miss", ""))
    return screen_response(tablet_screen_or_404(tablet))


@joined_tablet_required
@require_POST
def choose_word(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    key, word = request.POST.get("miss", ""), request.POST.get("word", "")
    with edit_session(tablet.session_id) as change:
        notice = mending.choose_word(change, tablet_id=tablet.tablet_id, key=key, word=word)
    return screen_response(tablet_screen_or_404(tablet), notice)


@joined_tablet_required
@require_POST
def check_tiles(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    key, letters = request.POST.get("miss", ""), request.POST.get("letters", "")
    with edit_session(tablet.session_id) as change:
        notice = mending.check_tiles(change, tablet_id=tablet.tablet_id, key=key, letters=letters)
    return screen_response(tablet_screen_or_404(tablet), notice)


@joined_tablet_required
@require_POST
def skip(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    with edit_session(tablet.session_id) as change:
        mending.skip(change, tablet_id=tablet.tablet_id, key=request.POST.get("miss", ""))
    return screen_response(tablet_screen_or_404(tablet))
