"""Which strings are words, which of them children know, and which are never shown."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from typing import Self

from words.listfile import read_list
from words.profanity import hides_rude_term

_APOSTROPHES = str.maketrans(dict.fromkeys("‘’‛ʼ", "'"))


class Verdict(StrEnum):
    OK = "ok"
    UNKNOWN = "unknown"
    BLOCKED = "blocked"


def normalize(text: str) -> str:
    """Return the form in which words are compared."""
    return unicodedata.normalize("NFKC", text).translate(_APOSTROPHES).lower().strip()


@dataclass(frozen=True, eq=False)
class Lexicon:
    """The word lists, with one class's rulings on top.

    It hashes by identity, so callers can cache on it. Its methods take normalized words.
    """

    words: frozenset[str] = field(repr=False)
    familiar: frozenset[str] = field(default=frozenset(), repr=False)
    rare: frozenset[str] = field(default=frozenset(), repr=False)
    rude: frozenset[str] = field(default=frozenset(), repr=False)
    severe: frozenset[str] = field(default=frozenset(), repr=False)
    innocent: frozenset[str] = field(default=frozenset(), repr=False)
    accepted: frozenset[str] = frozenset()
    refused: frozenset[str] = frozenset()

    def check(self, word: str) -> Verdict:
        if word in self.rude or word in self.refused:
            return Verdict.BLOCKED
        if word in self.words:
            return Verdict.OK
        if hides_rude_term(
            word, words=self.words, rude=self.rude, severe=self.severe, innocent=self.innocent
        ):
            return Verdict.BLOCKED
        return Verdict.OK if word in self.accepted else Verdict.UNKNOWN

    def is_familiar(self, word: str) -> bool:
        """Say whether the product may offer this word to a child."""
        return word in self.familiar and word not in self.refused

    def is_rare(self, word: str) -> bool:
        """Say whether a child more likely hit this word by accident than meant it.

        A word that the teacher accepted is one the class knows, so it is not rare.
        """
        return word in self.rare and word not in self.accepted

    def with_rulings(self, *, accepted: Iterable[str] = (), refused: Iterable[str] = ()) -> Self:
        """Return a lexicon that shares these lists and follows a teacher's rulings.

        A new ruling replaces an earlier one. A word in both arguments is refused.
        """
        now_accepted = frozenset(map(normalize, accepted))
        now_refused = frozenset(map(normalize, refused))
        return replace(
            self,
            accepted=(self.accepted | now_accepted) - now_refused,
            refused=(self.refused - now_accepted) | now_refused,
        )


@cache
def standard_lexicon() -> Lexicon:
    """Return the lexicon that ships with Wordpods."""
    return Lexicon(
        words=read_list("dictionary.txt"),
        familiar=read_list("familiar.txt"),
        rare=read_list("rare.txt"),
        rude=read_list("rude.txt"),
        severe=read_list("severe.txt"),
        innocent=read_list("innocent.txt"),
    )


@cache
def british_lexicon() -> Lexicon:
    """Return the standard lexicon with British spellings beside the American ones."""
    standard = standard_lexicon()
    return replace(
        standard,
        words=standard.words | read_list("british.txt"),
        rare=standard.rare | read_list("british-rare.txt"),
    )
