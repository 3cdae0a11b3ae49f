"""Spots rude terms in strings that are no word: stretched, spaced out, disguised or embedded."""

import re
import unicodedata
from collections.abc import Set

_LOOKALIKES = str.maketrans("013457@$!", "oieastasi")
_PIECE = re.compile(r"[a-z]+")
_RUN = re.compile(r"(.)\1+")


def hides_rude_term(
    text: str, *, words: Set[str], rude: Set[str], severe: Set[str], innocent: Set[str]
) -> bool:
    """Say whether `text` reads as a `rude` word, or holds a `severe` term.

    A piece that is one of `words` is never searched, and nor is an `innocent` stretch of one.
    """
    if text in innocent:
        return False
    for pieces in _readings(text):
        if not rude.isdisjoint(_unstretched("".join(pieces))):
            return True
        for piece in pieces:
            if piece in words and piece not in rude:
                continue
            if not rude.isdisjoint(_unstretched(piece)) or _holds(piece, severe, innocent):
                return True
    return False


def _readings(text: str) -> list[list[str]]:
    """Split into runs of letters: as typed, and with digits and signs read as letters."""
    if text.isascii() and text.isalpha():
        return [[text]]
    unaccented = "".join(
        char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char)
    )
    readings = [_PIECE.findall(unaccented)]
    if readings[0]:  # a plain number is only a number
        readings.append(_PIECE.findall(unaccented.translate(_LOOKALIKES)))
    return readings


def _unstretched(piece: str) -> set[str]:
    return {piece, _RUN.sub(r"\1", piece), _RUN.sub(r"\1\1", piece)}


def _holds(piece: str, severe: Set[str], innocent: Set[str]) -> bool:
    # Longest first, so that the answer never depends on the order of a set.
    excuses = sorted((part for part in innocent if part in piece), key=lambda p: (-len(p), p))
    for part in excuses:
        piece = piece.replace(part, " ")
    return any(term in form for form in _unstretched(piece) for term in severe)
