"""The real word that a wrong join sounds like."""

import pytest

from words.lexicon import standard_lexicon
from words.sound_alikes import word_sounding_like


@pytest.mark.parametrize(
    ("start", "ending", "word"),
    [
        ("sk", "ab", "scab"),
        ("sc", "ip", "skip"),
        ("k", "at", "cat"),
        ("tr", "eet", "treat"),
        ("cr", "um", "crumb"),
        ("fl", "ug", ""),
        ("zq", "ab", ""),
        ("kr", "ap", ""),
    ],
)
def test_a_join_sounds_like_a_familiar_word_or_none(start, ending, word):
    assert word_sounding_like(start, ending, standard_lexicon()) == word


def test_a_word_that_the_class_refuses_is_not_found():
    lexicon = standard_lexicon().with_rulings(accepted=[], refused=["scab"])
    assert word_sounding_like("sk", "ab", lexicon) == ""
