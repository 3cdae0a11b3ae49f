"""A word as a row of parts: letters, the sound they make, and where that sound stands."""

from enum import StrEnum
from functools import cache
from importlib.resources import files
from string import ascii_lowercase
from typing import NamedTuple, Self

VOWEL_LETTERS = "aeiou"
SILENT = ""
LONGEST_PART = 4  # letters

_ALPHABET_SOUNDS = "AE B K D EH F G HH IH JH K L M N AA P K R S T AH V W KS IY Z"
_USUAL_SOUNDS = dict(zip(ascii_lowercase, _ALPHABET_SOUNDS.split(), strict=True))


class Place(StrEnum):
    """What decides how readily a child leaves a part out."""

    FIRST = "f"  # a consonant that starts the word
    ALONE = "a"  # any other consonant that is easy to hear
    BLENDED = "b"  # the l of slip, the s of best
    NASAL = "n"  # the m of jump
    TRAILING = "t"  # the t of best
    ENDING = "e"  # -s and -ed
    VOWEL = "v"
    WEAK = "w"  # the second vowel of lemon
    UNHEARD = "u"  # the e of make, the k of knee
    UNWRITTEN = "x"  # where boat would have a silent e


class Part(NamedTuple):
    letters: str
    sound: str
    place: Place

    def __str__(self) -> str:
        return ":".join(self)

    @classmethod
    def parse(cls, text: str) -> Self:
        letters, sound, place = text.split(":")
        return cls(letters, sound, Place(place))


@cache
def sounded_out() -> dict[str, dict[str, float]]:
    """Return, for each sound, the probability of each way that a child may write it."""
    text = (files("words") / "data" / "sounded-out.txt").read_text(encoding="utf-8")
    table = {SILENT: {"": 1.0}}
    for line in text.splitlines():
        if line and not line.startswith("#"):
            sound, *cells = line.split()
            weights = dict(zip(cells[::2], map(float, cells[1::2]), strict=True))
            total = sum(weights.values())
            table[sound] = {letters: weight / total for letters, weight in weights.items()}
    return table


def letter_by_letter(word: str) -> list[Part]:
    """Return rough parts for a word of a to z whose pronunciation is not known."""
    return [
        Part(letter, _USUAL_SOUNDS[letter], Place.VOWEL if letter in VOWEL_LETTERS else Place.ALONE)
        for letter in word
    ]
