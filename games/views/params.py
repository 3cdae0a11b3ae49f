"""Read values from a request's URL, query or form, which may hold anything."""

from collections.abc import Mapping
from typing import Any

from django.http import Http404, QueryDict
from django.shortcuts import get_object_or_404

from classrooms.models import Classroom, Group
from games.catalog import GAMES
from games.engine.activity import AnyGame

_MAX_DIGITS = 9


def single_values(data: QueryDict) -> dict[str, str]:
    """Return the last value of each field."""
    return {name: str(data[name]) for name in data}


def int_param(fields: Mapping[str, Any], name: str) -> int | None:
    """Return a field as a whole number, or None if it is missing, malformed or too long."""
    text = str(fields.get(name, ""))
    return int(text) if text.isascii() and text.isdecimal() and len(text) <= _MAX_DIGITS else None


def game_or_404(game: str) -> AnyGame:
    if game not in GAMES:
        raise Http404
    return GAMES[game]


def group_param(fields: Mapping[str, Any], classroom: Classroom) -> Group | None:
    """Return the classroom's group that the `group` field names, or None if it is left empty."""
    if not fields.get("group"):
        return None
    return get_object_or_404(classroom.groups, pk=int_param(fields, "group") or 0)
