"""What all the game screens are made of."""

import json
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from django.templatetags import static as static_files
from django.urls import reverse
from jinja2 import pass_context
from jinja2.runtime import Context
from markupsafe import Markup, escape

from classrooms.views.tags import avatar, icon
from games.live.snapshots import Position
from games.live.tables import COLORS, Player
from games.views.scenes import Scene

_MARKS = ("star", "square", "triangle", "heart")

_drawn: WeakKeyDictionary[Position, dict[object, Markup]] = WeakKeyDictionary()


def dashed(space: str) -> str:
    return space.replace(".", "-")


def color_name(color: int) -> str:
    return f"{COLORS[color]} {_MARKS[color]}"


@lru_cache(maxsize=1024)
def url(name: str, *arguments: object) -> str:
    return reverse(name, args=arguments)


@lru_cache(maxsize=256)
def static(path: str) -> str:
    return static_files.static(path)


def face(player: Player) -> Markup:
    """A player's picture, in their color and with their shape mark."""
    return _face(player.color, player.student.avatar if player.student else "", player.is_computer)


@lru_cache(maxsize=512)
def _face(color: int, avatar_name: str, is_computer: bool) -> Markup:
    picture = avatar(avatar_name) if avatar_name else icon("robot" if is_computer else "pea")
    return Markup('<span class="face seat-{}">{}<i>{}</i></span>').format(
        color, picture, icon("mark", color)
    )


def memoized(macro: Callable[..., Markup]) -> Callable[..., Markup]:
    """For a macro that shows nothing but its arguments."""
    return lru_cache(maxsize=1024)(lambda *arguments, **named: macro(*arguments, **named))


def remembered(scene: Scene, *also: object, caller: Callable[[], Markup]) -> Markup:
    """A block that shows only the scene's position and players is drawn once for them.

    A move changes one table, and the projector shows them all.
    """
    players = tuple((player.name, face(player)) for player in scene.players)
    drawn = _drawn.setdefault(scene.position, {})
    if (key := (scene.key, scene.number, scene.seat, players, *also)) not in drawn:
        drawn[key] = caller()
    return drawn[key]


@pass_context
def post(context: Context, path: str, /, **fields: Any) -> Markup:
    """The attributes of a button that posts to a path below the page's own."""
    return Markup(_posting(f"{context['base']}{path}/", fields))


@pass_context
def do(context: Context, action: str, /, **fields: Any) -> Markup:
    return post(context, f"do/{action}", **fields)


@pass_context
def move(context: Context, kind: str, /, **fields: Any) -> Markup:
    """The page adds the screen's token, and sends the move again until it is answered."""
    address = context.get("move_url") or f"{context['base']}move/"
    return Markup(f"{_posting(address, {'type': kind, **fields})} data-move")


def _posting(address: str, fields: Mapping[str, Any]) -> str:
    values = json.dumps({name: value for name, value in fields.items() if value is not None})
    # Only a repeat of this button waits for its answer, which the stream may well overtake.
    return f'hx-post="{escape(address)}" hx-vals="{escape(values)}" hx-sync="this:drop"'
