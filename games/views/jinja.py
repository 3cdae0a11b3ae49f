"""The Jinja environment of live screens, and the functions that their templates may call."""

import json
import re
from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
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
from classrooms.word_lists.voice import Voice
from games.catalog import CATALOG
from games.engine import narration
from games.models import Sitting
from games.play.snapshots import Position
from games.play.tables import COLORS, Player
from games.views.table_context import TableContext
from words.dictation import Line
from words.entries import is_entry
from words.meanings import meaning_of
from words.pictures import picture_of
from words.speech import WORD_LAST, meaning_line, recording_of, word_clip

_MARKS = ("star", "square", "triangle", "heart")
_fragments: WeakKeyDictionary[Position, dict[object, Markup]] = WeakKeyDictionary()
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
    """Render a player's picture, in their color and with their shape mark."""
    if player.kind == Sitting.Kind.TEAM:
        return _team_face(player.color)
    return _face(player.color, player.student.avatar if player.student else "", player.is_computer)


def _team_face(color: int) -> Markup:
    """A team has no animal, so its shape fills its face."""
    return Markup('<span class="face team seat-{}">{}</span>').format(color, icon("mark", color))


@lru_cache(maxsize=512)
def _face(color: int, avatar_name: str, is_computer: bool) -> Markup:
    picture = avatar(avatar_name) if avatar_name else icon("robot" if is_computer else "pea")
    name = Markup('<span class="unseen">Robot </span>') if is_computer else ""
    return Markup('<span class="face seat-{}">{}{}<i>{}</i></span>').format(
        color, name, picture, icon("mark", color)
    )


def picture(word: str) -> Markup:
    """Render a word's picture, to stand beside it, or nothing if it has none.

    Leave it out for a word that may still be challenged: it would show that the word is real.
    """
    return _image(picture_of(word), "picture")


def clue(path: str | None) -> Markup:
    """Render the large picture of a word that is asked for. Views have its path, not the word."""
    return _image(path, "picture clue")


@lru_cache(maxsize=1024)
def _image(path: str | None, classes: str) -> Markup:
    # No alt text: the word is written beside it, or is spoken and must not be spelled out.
    tag = Markup('<img class="{}" src="{}" alt="" draggable="false">')
    return tag.format(classes, static(path)) if path else Markup()


def memoized(macro: Callable[..., Markup]) -> Callable[..., Markup]:
    """Cache a macro's output. The macro must depend on nothing but its arguments."""
    return lru_cache(maxsize=1024)(lambda *arguments, **named: macro(*arguments, **named))


def cached_fragment(table: TableContext, *also: object, caller: Callable[[], Markup]) -> Markup:
    """Render a `call` block once for each table that is loaded, and then reuse it.

    The block must show nothing but that table, unless it is passed in `also`. It pays because a
    move changes one table, and the projector shows them all.
    """
    fragments = _fragments.setdefault(table.position, {})
    if (key := (table.seat, *also)) not in fragments:
        fragments[key] = caller()
    return fragments[key]


def post_to(address: str, /, **fields: Any) -> Markup:
    """Return the attributes of a button that posts to any address."""
    return Markup(_post_attributes(address, fields))


@pass_context
def post(context: Context, path: str, /, **fields: Any) -> Markup:
    """Return the attributes of a button that posts to a path below the page's own."""
    return post_to(f"{context['base']}{path}/", **fields)


@pass_context
def do(context: Context, action: str, /, **fields: Any) -> Markup:
    """Return the attributes of a button for one of the teacher's `ACTIONS`."""
    return post(context, f"do/{action}", **fields)


@pass_context
def move(context: Context, kind: str, /, **fields: Any) -> Markup:
    """Return the attributes of a button that makes a move. moves.js adds the token and retries."""
    address = context.get("move_url") or f"{context['base']}move/"
    return _move_attributes(address, type=kind, **fields)


@lru_cache(maxsize=1024)
def _move_attributes(address: str, /, **fields: Any) -> Markup:
    return Markup(f"{_post_attributes(address, fields)} data-move")


def _post_attributes(address: str, fields: Mapping[str, Any]) -> str:
    values = json.dumps({name: value for name, value in fields.items() if value is not None})
    # Only a repeat of this button waits for its answer, which the stream may well overtake.
    return f'hx-post="{escape(address)}" hx-vals="{escape(values)}" hx-sync="this:drop"'


@lru_cache(maxsize=512)
def say(text: str) -> SafeString:
    """Return the attributes with which sound.js speaks `text`."""
    return _data_attributes({"say": text, "clip": _url_of(recording_of(text))})


def say_after(address: str, text: str) -> SafeString:
    """Return the attributes that play a clip, if there is one, and then speak `text`."""
    clips = f"{address} {_url_of(recording_of(text))}"
    return _data_attributes({"say": text, "clip": clips}) if address else say(text)


@lru_cache(maxsize=2048)
def hear(word: str, checked: bool = True) -> SafeString:
    """Return the attributes that speak a word and show its meaning.

    An unchecked word gets no recording or meaning, which would tell a challenger that it is real.
    """
    if not checked:
        return _data_attributes({"say": word})
    attributes = {
        "say": WORD_LAST.format(word.lower()),
        "clip": _url_of(word_clip(word)),
        "word": word,
    }
    if meaning := meaning_of(word):
        attributes |= {
            "meaning": meaning.meaning,
            "sentence": meaning.sentence,
            "meaning-clip": _url_of(recording_of(meaning_line(meaning))),
            "picture": _url_of(picture_of(word)),
        }
    return _data_attributes(attributes)


def dictate(addresses: Sequence[str]) -> SafeString:
    """Return the attributes that play clips in turn. They have no text, which would tell a word."""
    return format_html('data-say="" data-clip="{}"', " ".join(addresses))


def spoken(voice: Voice, *texts: str) -> SafeString:
    """Return the attributes that say words and sentences in turn, in the classroom's voice.

    Those with no clip are left out. If the first has none, the device's own voice says only that.
    """
    lines = (Line.of_word(text) if is_entry(text) else Line.of_sentence(text) for text in texts)
    first, *rest = map(voice.address_of, lines)
    clips = " ".join(filter(None, (first, *rest))) if first else ""
    return _data_attributes({"say": texts[0], "clip": clips})


def _url_of(path: str | None) -> str:
    return static(path) if path else ""


def _data_attributes(data: dict[str, str]) -> SafeString:
    return format_html_join(" ", 'data-{}="{}"', (item for item in data.items() if item[1]))


class _CollapseLineBreaks(Extension):
    """Replace each line break and its indentation with one space, to keep screens small."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            is_text = token.type == "data"
            yield token._replace(value=_LINE_BREAK.sub(" ", token.value)) if is_text else token


class _Environment(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """Return a plain dict. Every include copies it, and Jinja's ChainMap is slow to copy."""
        return {**self.globals, **(d or {})}


def environment(**options: Any) -> jinja2.Environment:
    """Build the environment. Django calls this with the options in `TEMPLATES`."""
    # With no limit the templates are in a plain dict, and no include waits for a lock.
    env = _Environment(
        **options, extensions=[_CollapseLineBreaks], keep_trailing_newline=True, cache_size=-1
    )
    functions: list[Callable[..., object]] = [
        avatar,
        icon,
        qr_code,
        dictate,
        hear,
        say,
        say_after,
        spoken,
        do,
        face,
        picture,
        clue,
        move,
        post,
        post_to,
        static,
        url,
        memoized,
        cached_fragment,
    ]
    game_filters = [each for activity in CATALOG.values() for each in activity.filters]
    env.globals = {each.__name__: each for each in functions}
    env.globals |= {"narration": narration, "range": range}
    env.filters |= {each.__name__: each for each in (pluralize, slugify, color_name, *game_filters)}
    return env
