"""Loads what the first moves would otherwise wait for."""

import gc
from typing import Any

from django.template import engines

from classrooms.reports.learner.bonus_words import easiest_words
from words.guesser import guesses
from words.lexicon import standard_lexicon
from words.sound_alikes import word_sounding_like


def warm_up_web() -> None:
    """Load the live screens' templates, the guesser, the bonus words and the lexicon."""
    backend: Any = engines["screens"]
    for name in backend.env.list_templates(["jinja"]):
        backend.env.get_template(name)
    guesses("frend")
    easiest_words()
    word_sounding_like("sk", "ab", standard_lexicon())
    warm_up_worker()


def warm_up_worker() -> None:
    """Load the lexicon, and exempt all that is loaded so far from garbage collection."""
    standard_lexicon()
    gc.freeze()  # or each full collection would stop every game for a tenth of a second
