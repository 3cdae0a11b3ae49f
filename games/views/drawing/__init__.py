"""The Jinja environment that draws the live screens, and all that its templates may call."""

import re
from collections.abc import Iterator, MutableMapping
from typing import Any

import jinja2
from django.template.defaultfilters import pluralize
from django.utils.text import slugify
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream

from classrooms.views.tags import avatar, icon, qr_code
from games.rules import narration
from games.views.drawing import octopus, peas, pieces, speech

_FUNCTIONS = (
    *(avatar, icon, qr_code, speech.hear, speech.say),
    *(pieces.do, pieces.face, pieces.move, pieces.post, pieces.static, pieces.url),
    *(pieces.memoized, pieces.remembered, octopus.space_name, peas.builder_key),
)
_FILTERS = (
    *(pluralize, slugify, pieces.color_name, pieces.dashed),
    *(octopus.is_choosing_a_space, octopus.is_crowded, octopus.just_turned),
    *(octopus.newest_word, octopus.treasure_name),
    *(peas.is_all_checked, peas.ladder_number, peas.ladders, peas.peas_showing),
    *(peas.places_within, peas.pod_held_by, peas.round_leaders, peas.up_to),
)
_LINE_BREAK = re.compile(r"\s*\n\s*")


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
    # As in Django's templates, what a screen is not given is blank and false.
    options["undefined"] = jinja2.ChainableUndefined
    made = _Environment(**options, extensions=[_OnOneLine], keep_trailing_newline=True)
    made.globals = {each.__name__: each for each in _FUNCTIONS}
    made.globals |= {"narration": narration, "range": range}
    made.filters |= {each.__name__: each for each in _FILTERS}
    return made
