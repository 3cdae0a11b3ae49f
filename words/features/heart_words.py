"""The tricky part of a word: letters that its sounds do not predict, as the ai of said."""

from collections.abc import Iterator, Sequence

from words.features.graphemes import Grapheme
from words.features.targets import Target
from words.listfile import read_list
from words.skills import Feature


def parse_marked(entry: str) -> tuple[str, tuple[int, ...]]:
    """Return the word of an entry such as s(ai)d, and the indexes of its marked letters."""
    word, span = "", list[int]()
    for part, letters in enumerate(entry.replace(")", "(").split("(")):
        if part % 2:
            span += range(len(word), len(word) + len(letters))
        word += letters
    return word, tuple(span)


TRICKY_PARTS = dict(map(parse_marked, read_list("heart-words.txt")))


def listed_targets(word: str) -> Iterator[Target]:
    if word in TRICKY_PARTS:
        yield Target(Feature.HEART_WORD, "tricky-part", TRICKY_PARTS[word])


def rare_targets(unmarked: Sequence[Grapheme]) -> Iterator[Target]:
    """Yield one target for the irregular letters that no pattern accounts for."""
    if span := tuple(at for each in unmarked if not each.is_regular for at in each.span):
        yield Target(Feature.HEART_WORD, "rare-spelling", span)
