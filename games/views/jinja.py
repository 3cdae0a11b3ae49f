"""What all the game screens are made of."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, MutableMapping
from functools import lru_cache
from typing import Any
from weakref import WeakKeyDictionary

import jinja2
from django.template.defaultfilters import pluralize
from django.templatetags import static as static_files
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.text import slugify
from jinja2 import pass_context
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Context
from markupsafe import Markup, escape

from classrooms.templatetags.graphics import avatar, icon, qr_code
from games.catalog import CATALOG
from games.engine import narration
from games.play.snapshots import Position
from games.play.tables import COLORS, Player
from games.views.table_context import TableContext
from words.meanings import meaning_of
from words.speech import meaning_line, recording_of, word_line

_MARKS = ("star", "square", "triangle", "heart")
_drawn: WeakKeyDictionary[Position, dict[object, Markup]] = WeakKeyDictionary()
_LINE_BREAK = re.compile(r"\s*\n\s*")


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


def remembered(table: TableContext, *also: object, caller: Callable[[], Markup]) -> Markup:
    """A block that shows only the scene's position and players is drawn once for them.

    A move changes one table, and the projector shows them all.
    """
    players = tuple((player.name, face(player)) for player in table.players)
    drawn = _drawn.setdefault(table.position, {})
    if (key := (table.key, table.number, table.seat, players, *also)) not in drawn:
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


@lru_cache(maxsize=512)
def say(text: str) -> SafeString:
    return _attributes({"say": text, "clip": _clip(text)})


@lru_cache(maxsize=2048)
def hear(word: str, checked: bool = True) -> SafeString:
    """A recording or a meaning would tell a challenger that an unchecked word is a real one."""
    if not checked:
        return _attributes({"say": word})
    attributes = {"word": word}
    if meaning := meaning_of(word):
        attributes |= {
            "meaning": meaning.meaning,
            "sentence": meaning.sentence,
            "meaning-clip": _clip(meaning_line(meaning)),
        }
    return format_html("{} {}", say(word_line(word)), _attributes(attributes))


def _clip(text: str) -> str:
    recording = recording_of(text)
    return static(recording) if recording else ""


def _attributes(data: dict[str, str]) -> SafeString:
    return format_html_join(" ", 'data-{}="{}"', (item for item in data.items() if item[1]))


class _OnOneLine(Extension):
    """A template's layout is no part of what is sent."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            is_text = token.type == "data"
            yield token._replace(value=_LINE_BREAK.sub(" ", token.value)) if is_text else token


class _Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Every include copies these, and Jinja's own chain of maps is slow to copy."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> jinja2.Environment:
    made = _Environment(**options, extensions=[_OnOneLine], keep_trailing_newline=True)
    functions: list[Callable[..., object]] = [
        avatar,
        icon,
        qr_code,
        hear,
        say,
        do,
        face,
        move,
        post,
        static,
        url,
        memoized,
        remembered,
    ]
    of_games = [each for activity in CATALOG.values() for each in activity.filters]
    made.globals = {each.__name__: each for each in functions}
    made.globals |= {"narration": narration, "range": range}
    made.filters |= {each.__name__: each for each in (pluralize, slugify, color_name, *of_games)}
    return made
