"""Plausible misspellings, for computer players."""

from collections.abc import Iterator
from itertools import combinations

from words.lexicon import standard_lexicon

# Spellings that beginners write for the same, or nearly the same, sound or shape.
_MIX_UPS = {
    "a": ("e", "u"),
    "e": ("i", "a"),
    "i": ("e", "y"),
    "o": ("u", "a"),
    "u": ("o", "a"),
    "y": ("e", "i"),
    "ai": ("a",),
    "ea": ("e", "ee"),
    "ee": ("e", "ea"),
    "oa": ("o",),
    "oo": ("u",),
    "b": ("d", "p"),
    "c": ("k", "s"),
    "d": ("b", "t"),
    "k": ("c",),
    "m": ("n",),
    "s": ("c", "ss"),
    "v": ("f",),
    "ck": ("k", "c"),
    "ll": ("l",),
    "ss": ("s",),
    "th": ("f",),
    "wh": ("w",),
}
_DROPPED_FROM_BLENDS = "lmnr"


def misspellings(word: str) -> Iterator[str]:
    """Yield a beginner's misspellings of a word, leaving out any with a rude word inside it."""
    rude = standard_lexicon().rude
    for written in _candidates(word):
        stretches = combinations(range(len(written) + 1), 2)
        if rude.isdisjoint(written[start:end] for start, end in stretches):
            yield written


def _candidates(word: str) -> Iterator[str]:
    for place in range(len(word)):
        for right in dict.fromkeys((word[place], word[place : place + 2])):
            for wrong in _MIX_UPS.get(right, ()):
                yield word[:place] + wrong + word[place + len(right) :]
        if 0 < place < len(word) - 1 and word[place] in _DROPPED_FROM_BLENDS:
            yield word[:place] + word[place + 1 :]
    if word.endswith("e"):
        yield word[:-1]
