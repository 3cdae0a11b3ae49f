"""The guided first game. It stores nothing: the page says which step it is at."""

from collections.abc import Mapping

from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods

from classrooms.htmx import HtmxHttpRequest
from games import access
from games.catalog import GAMES
from games.engine import narration
from games.engine.activity import AnyGame
from games.engine.tutorial import LEARNER
from games.models import GameSession, Sitting
from games.play.snapshots import Position
from games.play.tables import Player
from games.realtime.streams import Screen
from games.views.fields import flat, number_in
from games.views.screens import live_page, refusal_notice, render_screen, screen_response
from games.views.table_context import TableContext
from words.lexicon import standard_lexicon

page_and_moves = require_http_methods(["GET", "POST"])


def game_or_404(game: str) -> AnyGame:
    if game not in GAMES:
        raise Http404
    return GAMES[game]


@login_not_required
@page_and_moves
def for_anyone(request: HttpRequest, game: str) -> HttpResponse:
    return _tutorial(request, activity=game_or_404(game), back=reverse("game-rules", args=[game]))


@page_and_moves
def on_projector(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request, session_id)
    back = reverse("projector", args=[session_id])
    return _tutorial(request, activity=game_or_404(session.game), back=back, muted=session.muted)


@login_not_required
@page_and_moves
def on_tablet(request: HtmxHttpRequest, session_id: int) -> HttpResponse:
    """The page keeps asking, so that it gives way when the real game starts."""
    access.joined_tablet(request, session_id)
    session, back = GameSession.objects.get(pk=session_id), reverse("play", args=[session_id])
    if session.status != GameSession.Status.LOBBY:
        return redirect(back)
    if request.method == "GET" and request.htmx:
        return HttpResponse(status=204)
    return _tutorial(
        request, activity=game_or_404(session.game), back=back, muted=session.muted, asking=True
    )


@ensure_csrf_cookie
def _tutorial(
    request: HttpRequest,
    *,
    activity: AnyGame,
    back: str,
    muted: bool = False,
    asking: bool = False,
) -> HttpResponse:
    frame = {"move_url": request.path, "back": back, "muted": muted}
    if request.method == "GET":
        screen = _render(activity, 0, frame)
        return live_page(
            request, screen, title=f"Learn {activity.title}", activities=[activity], asking=asking
        )
    number = min(number_in(request.POST, "token") or 0, len(activity.tutorial.steps) - 1)
    if _follows(activity, number, flat(request.POST)):
        return screen_response(_render(activity, number + 1, frame))
    return screen_response(
        _render(activity, number, frame), refusal_notice(narration.FOLLOW_THE_GLOW.text)
    )


def _follows(activity: AnyGame, number: int, fields: Mapping[str, str]) -> bool:
    step = activity.tutorial.steps[number]
    move = activity.rules.read_move({**fields, "seat": LEARNER})
    return step.move is None or step.accepts(move)


def _render(activity: AnyGame, number: int, frame: Mapping[str, object]) -> Screen:
    tutorial, rules = activity.tutorial, activity.rules
    position = Position(rules, tutorial.state_at(number, rules, standard_lexicon()))
    kinds = [Sitting.Kind.STUDENT, *[Sitting.Kind.COMPUTER] * (len(position.scores) - 1)]
    table = TableContext(
        activity=activity,
        key="guide",
        number=1,
        players=tuple(Player(seat, seat, kind) for seat, kind in enumerate(kinds)),
        position=position,
        seat=LEARNER,
        token=str(number),
    )
    step = tutorial.steps[number] if number < len(tutorial.steps) else None
    context = {
        **frame,
        "activity": activity,
        "table": table,
        "step": step,
        "notices": [notice for notice in table.notices if notice.word],
        "prompt": step.prompt if step else narration.READY_TO_PLAY,
    }
    return render_screen("_tutorial", context, version=number)
