"""Loads what the first moves would otherwise wait for."""

import gc
from typing import Any

from django.template import engines

from words.guesser import guesses
from words.lexicon import standard_lexicon


def for_pages() -> None:
    backend: Any = engines["screens"]
    for name in backend.env.list_templates(["jinja"]):
        backend.env.get_template(name)
    guesses("frend")
    for_games()


def for_games() -> None:
    standard_lexicon()
    gc.freeze()  # or each full collection would stop the lesson for a tenth of a second
