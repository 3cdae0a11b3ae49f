"""A session's pieces, to print and cut out. Each game's `_paper.html` draws its own."""

import json
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET

from classrooms.word_lists.rulings import lexicon_for
from games import access
from games.engine.protocol import MAX_SEATS
from games.models import GameSession
from games.views.tutorials import entry_or_404


@dataclass(frozen=True)
class Box:
    """The pieces of the tables that play alike."""

    tables: list[int]
    setup: Any


@require_GET
def pieces(request: HttpRequest, session_id: int) -> HttpResponse:
    session = access.session_for_teacher(request, session_id)
    entry = entry_or_404(session.game)
    boxes = _boxes_of(session)
    chosen = [box for box in boxes if request.GET.get("table", "") in map(str, box.tables)]
    context = {
        "classroom": session.classroom,
        "tab": "Play",
        "entry": entry,
        "boxes": boxes,
        "shown": chosen or boxes,
        "lexicon": lexicon_for(session.classroom_id),
    }
    return render(request, "games/teacher/paper.html", context)


def _boxes_of(session: GameSession) -> list[Box]:
    alike: dict[str, list[int]] = defaultdict(list)
    for table in session.tables.all():
        alike[json.dumps(table.options, sort_keys=True)].append(table.number)
    rules = session.entry.rules
    return [
        Box(tables, rules.set_up(msgspec.json.decode(options, type=rules.options_type), MAX_SEATS))
        for options, tables in (alike or {json.dumps(session.options): []}).items()
    ]
