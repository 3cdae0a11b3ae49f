"""Pages that hold nobody's data: the rules, and the test of a tablet's connection and sound."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from games.catalog import GAMES
from games.engine import narration
from games.realtime.streams import Screen, StreamResponse
from games.realtime.versions import Versions
from games.views.params import game_or_404
from games.views.screens import live_page, render_screen, screen_response

# A page keeps the highest version that it has seen, so it ends on the best one that works.
_TRANSPORTS = ("unknown", "polling", "streaming")
_NO_SESSION = 0


@login_not_required
@require_GET
def rules(request: HttpRequest, game: str | None = None) -> HttpResponse:
    activities = [game_or_404(game)] if game else list(GAMES.values())
    return render(request, "games/rules.html", {"activities": activities})


@login_not_required
@require_GET
def tablet_test(request: HttpRequest) -> HttpResponse:
    return live_page(
        request,
        _render_tablet_test("unknown"),
        title="Try this tablet",
        activities=[],
        base=request.path,
    )


@login_not_required
@require_GET
def tablet_test_screen(request: HttpRequest) -> HttpResponse:
    return screen_response(_render_tablet_test("polling"))


@login_not_required
@require_GET
def tablet_test_stream(request: HttpRequest) -> HttpResponse:
    return StreamResponse(_NO_SESSION, lambda _: _render_tablet_test("streaming"))


def _render_tablet_test(transport: str) -> Screen:
    context = {"transport": transport, "prompt": narration.SOUND_WORKS}
    return render_screen(
        "student/_tablet_test", context, versions=Versions(_TRANSPORTS.index(transport))
    )
