"""An entry of a spelling list, kept as the teacher wrote it: Monday, didn't, T-shirt, ice cream.

Lists, checks and attempts store an entry in its `tidy` form. `key_of` tells two entries apart,
and finds one in data that has no capitals.
"""

import re
import unicodedata
from functools import cache

from words.lexicon import Lexicon, Verdict
from words.listfile import read_list
from words.sounds import sounds_of

MAX_LENGTH = 30
MAX_WORDS = 3  # Fourth of July
SIGNS = "'- "  # all that an entry may hold besides letters

_STRAIGHTENED = str.maketrans(
    dict.fromkeys("‘’‛ʼ´`′", "'") | dict.fromkeys("\N{HYPHEN}\N{NON-BREAKING HYPHEN}", "-")
)
_PART = "[A-Za-z]+(?:'[A-Za-z]+)*(?:(?<=s)')?"  # the dogs' bowls
_WORD = f"{_PART}(?:-{_PART})*"
_ENTRY = re.compile(f"{_WORD}(?: {_WORD}){{0,{MAX_WORDS - 1}}}")


def tidy(text: str) -> str:
    """Return text with straight apostrophes, plain hyphens and single spaces. Capitals stay."""
    return " ".join(unicodedata.normalize("NFKC", text.translate(_STRAIGHTENED)).split())


def is_entry(text: str) -> bool:
    """Say whether tidy text can be dictated and spelled on the letter board."""
    return len(text) <= MAX_LENGTH and bool(_ENTRY.fullmatch(text))


def key_of(entry: str) -> str:
    """Return the form in which entries are compared. March and march are one entry."""
    return tidy(entry).lower()


def parts_of(entry: str) -> list[str]:
    """Return the words between an entry's spaces and hyphens, without capitals."""
    return re.findall("[^ -]+", key_of(entry))


def with_usual_capitals(text: str) -> str:
    """Return text in small letters, but for words that always have a capital: Monday, I'm, Mrs.

    It suits a list that was typed all in capitals. May and March are ordinary words too.
    """
    key = key_of(text)
    return _names().get(key) or re.sub("[a-z]+", lambda word: _names().get(word[0], word[0]), key)


def is_blocked(text: str, lexicon: Lexicon) -> bool:
    """Say whether text is rude or refused: as it is, run together, or in any of its parts."""
    key = key_of(text)
    if "'" in key and sounds_of(key):  # a real contraction, such as he'll
        return key in lexicon.refused
    pieces = re.findall(f"[^{re.escape(SIGNS)}]+", key)
    return Verdict.BLOCKED in map(lexicon.check, {key, "".join(pieces), *pieces})


def is_known(entry: str, lexicon: Lexicon) -> bool:
    """Say whether an entry needs no "check the spelling". The games accept fewer words."""

    def knows(part: str) -> bool:
        if part in ("a", "i") or part in _names() or lexicon.check(part) is Verdict.OK:
            return True
        if "'" not in part:
            return False
        owner = re.sub("'s?$", "", part)
        return bool(sounds_of(part)) or (owner != part and knows(owner))

    key = key_of(entry)
    if key in _names() or lexicon.check(key) is Verdict.OK:
        return True
    # A capital marks a name, and we know how the common ones are said.
    is_name = not entry.islower()
    return all(knows(part) or (is_name and bool(sounds_of(part))) for part in parts_of(key))


@cache
def _names() -> dict[str, str]:
    return {name.lower(): name for name in read_list("capitalized.txt")}
