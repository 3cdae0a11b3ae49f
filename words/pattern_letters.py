"""Which letters of a word to light up for a pattern, and how they sound."""

import re
from collections.abc import Collection

from words.entries import key_of
from words.features.graphemes import split
from words.features.patterns import targets_of
from words.features.targets import Target
from words.sounds import Sounds, sounds_of

_LETTERS_OF = {"e-drop": "ing"}  # the e is not there to be lit


def letters_showing(entry: str, patterns: Collection[str]) -> tuple[int, ...]:
    """Return the indexes of the letters that show any of these patterns in an entry."""
    places = {
        part.start() + at
        for part in re.finditer("[^ -]+", key_of(entry))
        for target in targets_of(part[0])
        if target.pattern in patterns
        for at in _as_taught(part[0], target)
    }
    return tuple(sorted(places))


def sounds_at(entry: str, places: Collection[int]) -> Sounds:
    """Return the sounds that these letters help to spell, or () if they are not known."""
    word = key_of(entry)
    graphemes = next((split(word, sounds) for sounds in sounds_of(word)), ())
    spelled = (each for each in graphemes if any(at in places for at in each.span))
    sounds = (sound for each in spelled for sound in each.sounds)
    return tuple("AA" if sound == "AO" else sound for sound in sounds)  # many say them alike


def _as_taught(word: str, target: Target) -> Collection[int]:
    """Return all the letters that name a pattern. Marking looks only at the a of ham."""
    letters = _LETTERS_OF.get(target.pattern, target.pattern.strip("-"))
    spans = (range(*found.span()) for found in re.finditer(re.escape(letters), word))
    return next((span for span in spans if target.span[0] in span), target.span)
