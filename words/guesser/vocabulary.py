"""The words that may be guessed, and a quick way to find those near a string."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from sys import intern
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA, Indel

from words.guesser.keys import skeleton, sound_key
from words.guesser.parts import letter_by_letter
from words.lexicon import Lexicon, standard_lexicon

_NEAREST = 20  # on each index, by each measure
_UNLISTED_ZIPF = 4.0  # a word that the teacher accepted is one that the class uses


class Entry(NamedTuple):
    """One pronunciation of a word."""

    word: str
    zipf: float
    key: str
    parts: str  # left as text, which takes far less memory


class SearchIndex:
    """Entries in columns that can be searched. The earlier one wins a tie."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._entries = list(entries)
        self._words = [entry.word for entry in self._entries]
        self._keys = [entry.key for entry in self._entries]
        self._skeletons = [intern(skeleton(key)) for key in self._keys]

    def near(self, written: str, key: str) -> Iterator[Entry]:
        for query, column, scorer in (
            (written, self._words, Indel.normalized_distance),
            (key, self._keys, Indel.normalized_distance),
            (skeleton(key), self._skeletons, OSA.distance),
        ):
            for _, _, at in process.extract(query, column, scorer=scorer, limit=_NEAREST):
                yield self._entries[at]


class Vocabulary:
    def __init__(self, entries: list[Entry], familiar: frozenset[str]) -> None:
        by_start = defaultdict(list)
        for entry in entries:
            by_start[entry.key[:1]].append(entry)
        self.by_first_sound = {start: SearchIndex(group) for start, group in by_start.items()}
        self.familiar = SearchIndex(entry for entry in entries if entry.word in familiar)
        self._words = [entry.word for entry in entries]

    def lacking(self, words: frozenset[str]) -> frozenset[str]:
        return words.difference(self._words)


def shortlist(written: str, lexicon: Lexicon) -> set[Entry]:
    """Return the entries that look or sound enough like `written` to be worth scoring."""
    vocabulary, key = _vocabulary(), sound_key(written)
    indexes = [vocabulary.familiar, _unlisted(lexicon.familiar), _unlisted(lexicon.accepted)]
    # Children seldom miss the first sound, so the other words are searched only if they share it.
    if same_start := vocabulary.by_first_sound.get(key[:1]):
        indexes.append(same_start)
    return {entry for index in indexes for entry in index.near(written, key)}


@cache
def _vocabulary() -> Vocabulary:
    with (files("words") / "data" / "guessable.tsv").open(encoding="ascii") as lines:
        rows = (line.rstrip().split("\t") for line in lines)
        number = cache(float)  # like `intern`, so that equal values are stored once
        entries = [Entry(word, number(zipf), intern(key), parts) for word, zipf, key, parts in rows]
    return Vocabulary(entries, standard_lexicon().familiar)


@lru_cache(maxsize=64)
def _unlisted(words: frozenset[str]) -> SearchIndex:
    """Index those of `words` that the built file lacks."""
    return SearchIndex(
        Entry(word, _UNLISTED_ZIPF, sound_key(word), " ".join(map(str, letter_by_letter(word))))
        for word in sorted(_vocabulary().lacking(words))
        if word.isascii() and word.isalpha()
    )
