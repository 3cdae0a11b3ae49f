"""A session's pieces, to print and cut out. Each game's `_paper.html` renders its own."""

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
from games.views.params import game_or_404


@dataclass(frozen=True)
class PieceSet:
    """One set of pieces, for all the tables that have the same options."""

    tables: list[int]
    setup: AnySetup
    pieces: Mapping[str, object]  # what the game's `printout` gives


@require_GET
def pieces(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request, session_id)
    activity = game_or_404(session.game)
    piece_sets = _piece_sets(session, activity)
    chosen = [
        piece_set
        for piece_set in piece_sets
        if request.GET.get("table", "") in map(str, piece_set.tables)
    ]
    context = {
        "classroom": session.classroom,
        "tab": "This week",
        "activity": activity,
        "seats": range(MAX_SEATS),
        "piece_sets": piece_sets,
        "shown": chosen or piece_sets,
    }
    return render(request, "games/teacher/paper.html", context)


def _piece_sets(session: GameSession, game: AnyGame) -> list[PieceSet]:
    alike: dict[str, list[int]] = defaultdict(list)
    for table in session.tables.all():
        alike[json.dumps(table.options, sort_keys=True)].append(table.number)
    piece_sets, lexicon = [], lexicon_for(session.classroom_id)
    for options, tables in (alike or {json.dumps(session.options): []}).items():
        setup = game.rules.set_up(game.rules.read_options(json.loads(options)), MAX_SEATS)
        piece_sets.append(PieceSet(tables, setup, game.printout(setup, lexicon)))
    return piece_sets
