"""A session's pieces, to print and cut out. Each game's `_paper.html` draws its own."""

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from classrooms.word_lists.rulings import lexicon_for
from games import access
from games.engine.activity import AnyGame
from games.engine.protocol import (
    MAX_SEATS,
    AnySetup,
)
from games.models import GameSession
from games.views.tutorials import game_or_404


@dataclass(frozen=True)
class Box:
    """The pieces of the tables that play alike."""

    tables: list[int]
    setup: AnySetup
    pieces: Mapping[str, object]  # what the game's `printout` gives


@require_GET
def pieces(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request, session_id)
    activity = game_or_404(session.game)
    boxes = _boxes_of(session, activity)
    chosen = [box for box in boxes if request.GET.get("table", "") in map(str, box.tables)]
    context = {
        "classroom": session.classroom,
        "tab": "Play",
        "activity": activity,
        "seats": range(MAX_SEATS),
        "boxes": boxes,
        "shown": chosen or boxes,
    }
    return render(request, "games/teacher/paper.html", context)


def _boxes_of(session: GameSession, game: AnyGame) -> list[Box]:
    alike: dict[str, list[int]] = defaultdict(list)
    for table in session.tables.all():
        alike[json.dumps(table.options, sort_keys=True)].append(table.number)
    boxes, lexicon = [], lexicon_for(session.classroom_id)
    for options, tables in (alike or {json.dumps(session.options): []}).items():
        setup = game.rules.set_up(game.rules.read_options(json.loads(options)), MAX_SEATS)
        boxes.append(Box(tables, setup, game.printout(setup, lexicon)))
    return boxes
