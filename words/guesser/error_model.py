"""How likely a child is to write one part of a word in each way, or to add a letter."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase
from sys import intern

from words.guesser.parts import VOWEL_LETTERS, Part, Place, sounded_out

REMEMBERED = 0.5  # she recalls the part's letters; otherwise she sounds it out
SWAPPED = 0.015  # two letters change places

_LEFT_OUT = {
    Place.FIRST: 0.004,
    Place.ALONE: 0.015,
    Place.BLENDED: 0.06,
    Place.NASAL: 0.12,
    Place.TRAILING: 0.05,
    Place.ENDING: 0.03,
    Place.VOWEL: 0.025,
    Place.WEAK: 0.15,
}
_NEEDLESS_E = 0.25
_ONE_OF_SEVERAL_LEFT_OUT = 0.04
_MIRROR, _REVERSED = str.maketrans("bd", "db"), 0.03
_LOOK_ALIKE = {"bd": 0.015, "pq": 0.005, "bp": 0.004, "gq": 0.005, "mw": 0.002, "hn": 0.003}
_VOWEL_FOR_VOWEL = 0.004
_ANY_FOR_ANY = 0.0006

_ADDED = {"e": 0.015} | dict.fromkeys("aiou", 0.007) | dict.fromkeys("hlnrst", 0.004)
_ANY_ADDED = 0.0015
_DOUBLED = 0.015
_FINAL_E = 0.05


@lru_cache(maxsize=512)
def ways_to_write(part: str) -> dict[str, float]:
    """Return the probability of each string, the empty one too, that may stand for this part."""
    letters, sound, place = Part.parse(part)
    if place is Place.UNWRITTEN:
        return {"": 1.0, "e": _NEEDLESS_E}
    ways: defaultdict[str, float] = defaultdict(float)
    ways[letters] += REMEMBERED
    ways[""] += _LEFT_OUT.get(place, 0)
    for spelling, probability in sounded_out()[sound].items():
        ways[spelling] += (1 - REMEMBERED) * probability
        if (mirrored := spelling.translate(_MIRROR)) != spelling:
            ways[mirrored] += (1 - REMEMBERED) * probability * _REVERSED
    for spelling, probability in _misremembered(letters):
        ways[spelling] += probability
    return {intern(spelling): probability for spelling, probability in ways.items()}


def insertion_probability(written: str, at: int) -> float:
    """Return the probability that the letter at this place stands for nothing in the word."""
    letter = written[at]
    if at and letter == written[at - 1]:
        return _DOUBLED
    if letter == "e" and at == len(written) - 1:
        return _FINAL_E
    return _ADDED.get(letter, _ANY_ADDED)


def _misremembered(letters: str) -> Iterator[tuple[str, float]]:
    for at, letter in enumerate(letters):
        before, after = letters[:at], letters[at + 1 :]
        for other in ascii_lowercase.replace(letter, ""):
            yield before + other + after, _substitution_probability(letter, other)
        if len(letters) > 1:
            yield before + after, _ONE_OF_SEVERAL_LEFT_OUT
        if after:
            yield before + after[0] + letter + after[1:], SWAPPED


def _substitution_probability(letter: str, other: str) -> float:
    if letter in VOWEL_LETTERS and other in VOWEL_LETTERS:
        return _VOWEL_FOR_VOWEL
    return _LOOK_ALIKE.get("".join(sorted(letter + other)), _ANY_FOR_ANY)
