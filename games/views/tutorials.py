"""The guided first game. It stores nothing: the page says which step it is at."""

from collections.abc import Mapping

import msgspec
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods

from games import access
from games.catalog import GAMES, Entry
from games.engine import narration
from games.engine.tutorial import LEARNER
from games.models import GameSession, Occupancy
from games.play.snapshots import Position
from games.play.tables import Player
from games.realtime.streams import Screen
from games.views.fields import flat, number_in
from games.views.screens import answer_with, draw_screen, live_page, refusal_notice
from games.views.table_context import Scene
from words.lexicon import standard_lexicon

page_and_moves = require_http_methods(["GET", "POST"])


def entry_or_404(game: str) -> Entry:
    if game not in GAMES:
        raise Http404
    return GAMES[game]


@login_not_required
@page_and_moves
def for_anyone(request: HttpRequest, game: str) -> HttpResponse:
    return _guide(request, entry=entry_or_404(game), back=reverse("game-rules", args=[game]))


@page_and_moves
def on_projector(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request, session_id)
    back = reverse("projector", args=[session_id])
    return _guide(request, entry=entry_or_404(session.game), back=back, muted=session.muted)


@login_not_required
@page_and_moves
def on_tablet(request: HttpRequest, session_id: int) -> HttpResponse:
    """The page keeps asking, so that it gives way when the real game starts."""
    access.joined_tablet(request, session_id)
    session, back = GameSession.objects.get(pk=session_id), reverse("play", args=[session_id])
    if session.status != GameSession.Status.LOBBY:
        return redirect(back)
    if request.method == "GET" and request.headers.get("HX-Request"):
        return HttpResponse(status=204)
    return _guide(
        request, entry=entry_or_404(session.game), back=back, muted=session.muted, asking=True
    )


@ensure_csrf_cookie
def _guide(
    request: HttpRequest, *, entry: Entry, back: str, muted: bool = False, asking: bool = False
) -> HttpResponse:
    frame = {"move_url": request.path, "back": back, "muted": muted}
    if request.method == "GET":
        screen = _draw(entry, 0, frame)
        return live_page(request, screen, title=f"Learn {entry.title}", asking=asking)
    number = min(number_in(request.POST, "token") or 0, len(entry.guide.steps) - 1)
    if _follows(entry, number, flat(request.POST)):
        return answer_with(_draw(entry, number + 1, frame))
    return answer_with(_draw(entry, number, frame), refusal_notice(narration.FOLLOW_THE_GLOW.text))


def _follows(entry: Entry, number: int, fields: Mapping[str, str]) -> bool:
    step = entry.guide.steps[number]
    if step.move is None:
        return True
    try:
        move = msgspec.convert({**fields, "seat": LEARNER}, entry.rules.move_type, strict=False)
    except msgspec.ValidationError:
        return False
    return step.accepts(move)


def _draw(entry: Entry, number: int, frame: Mapping[str, object]) -> Screen:
    guide, rules = entry.guide, entry.rules
    position = Position(rules, guide.state_at(number, rules, standard_lexicon()))
    kinds = [Occupancy.Kind.STUDENT, *[Occupancy.Kind.COMPUTER] * (len(position.scores) - 1)]
    scene = Scene(
        entry=entry,
        key="guide",
        number=1,
        players=tuple(Player(seat, seat, kind) for seat, kind in enumerate(kinds)),
        position=position,
        seat=LEARNER,
        token=str(number),
    )
    step = guide.steps[number] if number < len(guide.steps) else None
    context = {
        **frame,
        "entry": entry,
        "scene": scene,
        "step": step,
        "cues": [cue for cue in scene.cues if cue.word],
        "prompt": step.prompt if step else narration.READY_TO_PLAY,
    }
    return draw_screen("_guide", context, version=number)
