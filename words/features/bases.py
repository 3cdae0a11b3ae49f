"""Find the base words inside a word: hop in hopping, sun and set in sunset."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from words.lexicon import british_lexicon, standard_lexicon
from words.sounds import Sounds, ending_sounds, sounds_of

# These look and sound like a word and an ending, but are not.
_NOT_INFLECTED = re.compile(r"[fhrstw]eed|(?:even|morn|earr|dur)ing|news|its|(?:her|y?our|their)s")


class Base(NamedTuple):
    word: str
    sounds: Sounds


class Inflected(NamedTuple):
    base: Base
    ending: str  # "s", "es", "ed", "ing", "er" or "est"
    change: str  # "doubling", "e-drop", "y-to-i" or ""


def _spellings(word: str) -> Iterator[tuple[str, str, str]]:
    """Yield each base, ending and change that would give these letters, the plainest first."""
    for ending in ("s", "es", "ed", "ing", "er", "est"):
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 2:
            continue
        if ending != "s" or not stem.endswith(("ce", "ge", "se", "ze")):  # pages ends in -es
            yield stem, ending, ""
        if ending != "s" and stem[-1] == stem[-2] and stem[-1] not in "aeiou":
            yield stem[:-1], ending, "doubling"
        if ending != "s" and (ending != "es" or stem[-1] in "cgsz") and stem[-1] != "y":
            yield stem + "e", ending, "e-drop"
        if ending not in ("s", "ing") and stem.endswith("i"):
            yield stem[:-1] + "y", ending, "y-to-i"


def _compares(word: str, ending: str) -> bool:
    """Tell faster from corner and diver: an adjective takes both -er and -est."""
    stem = word.removesuffix(ending)
    return {stem + "er", stem + "est"} <= standard_lexicon().familiar


def as_inflected(word: str, sounds: Sounds) -> Inflected | None:
    if _NOT_INFLECTED.fullmatch(word):
        return None
    familiar = standard_lexicon().familiar
    known = british_lexicon().words
    found = [
        Inflected(Base(base, said), ending, change)
        for base, ending, change in _spellings(word)
        if base in known or word not in known  # a name is the base of nothing but a name
        if ending not in ("er", "est") or _compares(word, ending)
        for said in sounds_of(base)
        if any(said + tail == sounds for tail in ending_sounds(ending, said[-1]))
    ]
    return min(found, key=lambda each: each.base.word not in familiar, default=None)


def compound_parts(base: Base) -> tuple[Base, ...]:
    """Return the two familiar words that make up a compound, or else the word itself."""
    familiar = standard_lexicon().familiar
    for cut in range(3, len(base.word) - 2):
        head, tail = base.word[:cut], base.word[cut:]
        if head in familiar and tail in familiar:
            for said in sounds_of(head):
                rest = base.sounds[len(said) :]
                if base.sounds[: len(said)] == said and rest in sounds_of(tail):
                    return Base(head, said), Base(tail, rest)
    return (base,)
