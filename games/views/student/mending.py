"""A tablet's requests about mending a miss. Each gets the present screen back."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from games.access import JoinedTablet
from games.play import mending
from games.views.student.play import joined_tablet_required, respond_at_table


@joined_tablet_required
@require_POST
def open_mend(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    return respond_at_table(tablet, mending.open_mend, key=request.POST.get("miss", ""))


@joined_tablet_required
@require_POST
def choose_word(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    key, word = request.POST.get("miss", ""), request.POST.get("word", "")
    return respond_at_table(tablet, mending.choose_word, key=key, word=word)


@joined_tablet_required
@require_POST
def check_tiles(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    key, letters = request.POST.get("miss", ""), request.POST.get("letters", "")
    return respond_at_table(tablet, mending.check_tiles, key=key, letters=letters)


@joined_tablet_required
@require_POST
def skip(request: HttpRequest, tablet: JoinedTablet) -> HttpResponse:
    return respond_at_table(tablet, mending.skip, key=request.POST.get("miss", ""))
