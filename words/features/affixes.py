"""Prefixes and suffixes: un + kind, help + ful, and the -tion of station."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from words.features.bases import Base
from words.features.graphemes import Grapheme
from words.features.targets import Target
from words.lexicon import standard_lexicon
from words.skills import Feature
from words.sounds import VOWEL_SOUNDS, Sounds, sounds_of

_PREFIX = re.compile(r"(un|re|dis|mis|pre|non)(.{3,}|do)")
_SUFFIX = re.compile(r"(.{3,})(ly|ful|less|ness|ment)")
# These need no base word before them: their sound and a weak vowel give them away.
_LONGER = re.compile(r"(?:(tion|sion|cian|ture|sure|able|ible|ive|ic)|(?:[ct]?i)?(ous))$")


class Affixed(NamedTuple):
    base: Base
    affix: str
    y_to_i: bool = False


def as_prefixed(word: str, sounds: Sounds) -> Affixed | None:
    found = _PREFIX.fullmatch(word)
    if found and found[2] in standard_lexicon().familiar:
        for said in sounds_of(found[2]):
            if sounds[-len(said) :] == said and not VOWEL_SOUNDS.isdisjoint(sounds[: -len(said)]):
                return Affixed(Base(found[2], said), found[1])
    return None


def as_suffixed(word: str, sounds: Sounds) -> Affixed | None:
    found = _SUFFIX.fullmatch(word)
    if not found or sounds[-1] == "AY":  # apply
        return None
    stem, suffix = found.groups()
    base = stem[:-1] + "y" if stem.endswith("i") else stem
    if base in standard_lexicon().familiar:
        for said in sounds_of(base):
            # A suffix may weaken a vowel of its base, as in happily.
            if _outline(sounds).startswith(_outline(said)):
                return Affixed(Base(base, said), suffix, base != stem)
    return None


def _outline(sounds: Sounds) -> str:
    return "".join(f"{sound} " for sound in sounds if sound not in VOWEL_SOUNDS)


def longer_suffix_targets(word: str, weak: Sequence[Grapheme]) -> Iterator[Target]:
    """Yield an ending such as -tion or -ous. `weak` has the word's unstressed vowels."""
    if found := _LONGER.search(word):
        start, suffix = found.start(), found[1] or found[2]
        first_vowel = start + (suffix[0] not in "aio")
        if any(first_vowel <= at < first_vowel + 3 - suffix.endswith("ble") for at in _spans(weak)):
            yield Target(Feature.AFFIX, f"-{suffix}", tuple(range(start, len(word))))


def _spans(graphemes: Sequence[Grapheme]) -> Iterator[int]:
    return (at for each in graphemes for at in each.span)
