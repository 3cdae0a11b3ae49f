"""What a group has been taught, as a game's options store it, and the words that it allows."""

from functools import lru_cache

from msgspec import Struct

from games.engine.tailoring import Goals
from words.decodable import Taught


class TaughtWords(Struct, frozen=True):
    """A `Taught` as two strings, since every move reads and writes a game's options."""

    patterns: str  # with spaces between
    whole_words: str

    def allows(self, word: str) -> bool:
        return _allows(self, word)

    @property
    def letters(self) -> frozenset[str]:
        """The letters whose own sounds have been taught."""
        names = (pattern.strip("-") for pattern in self.patterns.split())
        return frozenset(name for name in names if len(name) == 1)


def taught_words_of(goals: Goals) -> TaughtWords | None:
    """Return what the goals allow, their own words included, or None if they set no limit."""
    if goals.taught is None:
        return None
    whole = (word for word in goals.taught.whole_words.union(goals.words) if word.isalpha())
    return TaughtWords(" ".join(sorted(goals.taught.patterns)), " ".join(sorted(whole)))


@lru_cache(maxsize=65_536)
def _allows(stored: TaughtWords, word: str) -> bool:
    return _read(stored).allows(word)


@lru_cache(maxsize=128)
def _read(stored: TaughtWords) -> Taught:
    return Taught(frozenset(stored.patterns.split()), frozenset(stored.whole_words.split()))
