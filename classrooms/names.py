"""A student's name, and how typed names are cleaned, compared and sorted."""

import re
import unicodedata
from dataclasses import dataclass

MAX_CELL_LENGTH = 300
MAX_NAME_LENGTH = 60
# Controls that are not white space, direction marks, invisible fillers and lone surrogates.
_UNSEEN = re.compile(
    r"[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u061c\u115f\u1160\u180e\u200b\u200e\u200f"
    r"\u202a-\u202e\u2060-\u206f\u3164\ud800-\udfff\ufeff\uffa0\ufff9-\ufffc\ufffe\uffff"
    r"\U000e0000-\U000e007f]"
)
# Joiners are spelling inside a Persian or Indic name, but mean nothing at its ends.
_TRIMMED = " \u200c\u200d"
# Letters whose mark is no accent that `fold` could take off, and the Hawaiian ʻokina.
_PLAIN_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i", "ʻ": ""}
)


def clean_cell(text: str) -> str:
    """Clean text as a name is cleaned, but leave room for whatever else a cell holds."""
    spaced = " ".join(_UNSEEN.sub("", text).split())
    return unicodedata.normalize("NFC", spaced[:MAX_CELL_LENGTH]).strip(_TRIMMED)


def clean_name(text: str) -> str:
    """One part of a name: NFC, single-spaced, visible, and cut to MAX_NAME_LENGTH."""
    return clean_cell(text)[:MAX_NAME_LENGTH].strip(_TRIMMED)


def fold(text: str) -> str:
    """Text without case or accents, for comparing."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def name_key(*parts: str) -> str:
    """What is left of a name when letter case, apostrophes and its split no longer matter."""
    name = unicodedata.normalize("NFKC", " ".join(filter(None, parts)))
    return name.casefold().replace("’", "'")


def sort_key(text: str) -> list[str | int]:
    """Sort as people do: by letters, whatever their case or accents, and 2 before 10."""
    plain = re.sub(r"[^\w ]", "", fold(text).translate(_PLAIN_LETTERS))
    return [int(run) if odd % 2 else run for odd, run in enumerate(re.split(r"(\d+)", plain))]


def words_of(text: str) -> list[str]:
    """The folded words of a text, without its digits and punctuation."""
    return re.findall(r"[^\W\d_]+", fold(text))


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


@dataclass(frozen=True)
class Name:
    """Both parts are always clean. A list of first names leaves `family` empty."""

    given: str
    family: str

    def __post_init__(self) -> None:
        object.__setattr__(self, "given", clean_name(self.given))
        object.__setattr__(self, "family", clean_name(self.family))

    def __str__(self) -> str:
        return f"{self.given} {self.family}".strip()
