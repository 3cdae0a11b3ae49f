"""Pages that hold nobody's data: the rules, and the check of one tablet."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from games.catalog import GAMES
from games.engine import narration
from games.realtime.streams import Screen, StreamResponse
from games.views.screens import live_page, render_screen, screen_response
from games.views.tutorials import game_or_404

# A page keeps the highest version that it has seen, so it ends up naming the best way that works.
_WAYS = ("unknown", "polling", "streaming")
_NO_SESSION = 0


@login_not_required
@require_GET
def rules(request: HttpRequest, game: str | None = None) -> HttpResponse:
    activities = [game_or_404(game)] if game else list(GAMES.values())
    return render(request, "games/rules.html", {"activities": activities})


@login_not_required
@require_GET
def try_tablet(request: HttpRequest) -> HttpResponse:
    return live_page(
        request, _trial("unknown"), title="Try this tablet", activities=[], base=request.path
    )


@login_not_required
@require_GET
def try_polling(request: HttpRequest) -> HttpResponse:
    return screen_response(_trial("polling"))


@login_not_required
@require_GET
def try_streaming(request: HttpRequest) -> HttpResponse:
    return StreamResponse(_NO_SESSION, lambda _: _trial("streaming"))


def _trial(way: str) -> Screen:
    context = {"way": way, "prompt": narration.SOUND_WORKS}
    return render_screen("student/_trial", context, version=_WAYS.index(way))
