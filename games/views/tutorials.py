"""The tutorial's views. They store nothing: the page says which step it is at."""

from collections.abc import Mapping
from functools import partial

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods

from classrooms.htmx import HtmxHttpRequest
from games import access
from games.engine import narration
from games.engine.activity import AnyGame
from games.engine.narration import Notice
from games.engine.protocol import AnyEvent, AnySetup, PlayerMove
from games.engine.tutorial import LEARNER, Tutorial
from games.models import GameSession, Sitting
from games.play.snapshots import Position
from games.play.tables import Player
from games.realtime.streams import Screen
from games.realtime.versions import Versions
from games.views.params import game_or_404, int_param, single_values
from games.views.screens import live_page, render_screen, screen_response
from games.views.table_context import TableContext
from words.lexicon import standard_lexicon

require_get_or_post = require_http_methods(["GET", "POST"])
_WRONG_TAP = Notice("", narration.FOLLOW_THE_GLOW)


@login_not_required
@require_get_or_post
def public_tutorial(request: HttpRequest, game: str) -> HttpResponse:
    return _tutorial_response(
        request, activity=game_or_404(game), back=reverse("game-rules", args=[game])
    )


@require_get_or_post
def projector_tutorial(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request, session_id)
    back = reverse("projector", args=[session_id])
    return _tutorial_response(
        request, activity=game_or_404(session.game), back=back, session=session
    )


@login_not_required
@require_get_or_post
def tablet_tutorial(request: HtmxHttpRequest, session_id: int) -> HttpResponse:
    """Show the tutorial to a joined tablet. The page polls, and leaves when the game starts."""
    access.joined_tablet(request, session_id)
    session, back = GameSession.objects.get(pk=session_id), reverse("play", args=[session_id])
    if session.status != GameSession.Status.LOBBY:
        return redirect(back)
    if request.method == "GET" and request.htmx:
        return HttpResponse(status=204)
    return _tutorial_response(
        request,
        activity=game_or_404(session.game),
        back=back,
        session=session,
        poll_for_redirect=True,
    )


@ensure_csrf_cookie
def _tutorial_response(
    request: HttpRequest,
    *,
    activity: AnyGame,
    back: str,
    session: GameSession | None = None,
    poll_for_redirect: bool = False,
) -> HttpResponse:
    """Respond to a GET with the step that it names, and to the expected move with the next.

    The tutorial teaches the session's rules, or with no session the Gentle ones.
    """
    rules = activity.rules
    tutorial = activity.tutorial(rules.read_options(session.options) if session else rules.gentle)
    page_context = {"move_url": request.path, "back": back, "muted": session and session.muted}
    render_step = partial(_render_step, activity, tutorial, page_context)
    last = len(tutorial.steps) - 1
    if request.method == "GET":
        return live_page(
            request,
            render_step(min(int_param(request.GET, "step") or 0, last)),
            title=f"Learn {activity.title}",
            activities=[activity],
            is_tutorial=True,
            poll_for_redirect=poll_for_redirect,
        )
    number = min(int_param(request.POST, "token") or 0, last)
    step = tutorial.steps[number]
    move = rules.read_move({**single_values(request.POST), "seat": LEARNER})
    if step.move is None or step.accepts(move):
        return screen_response(render_step(number + 1))
    return screen_response(render_step(number), _WRONG_TAP)


def _render_step(
    activity: AnyGame,
    tutorial: Tutorial[AnySetup, PlayerMove, AnyEvent],
    page_context: Mapping[str, object],
    number: int,
) -> Screen:
    rules = activity.rules
    position = Position(rules, tutorial.state_at(number, rules, standard_lexicon()))
    kinds = [Sitting.Kind.STUDENT, *[Sitting.Kind.COMPUTER] * (len(position.scores) - 1)]
    table = TableContext(
        activity=activity,
        key="tutorial",
        number=1,
        players=tuple(Player(seat, seat, kind) for seat, kind in enumerate(kinds)),
        position=position,
        seat=LEARNER,
        token=str(number),
    )
    step = tutorial.steps[number] if number < len(tutorial.steps) else None
    context = {
        **page_context,
        "activity": activity,
        "table": table,
        "step": step,
        "notices": [notice for notice in table.notices if notice.word],
        "step_before": max(number - 1, 0),
        "wrong_tap": _WRONG_TAP,
        "prompt": step.taps[0] if step else narration.READY_TO_PLAY,
    }
    return render_screen("_tutorial", context, versions=Versions(number))
