"""Deal a word sort as cards: a key word for each column, and which letters each card covers.

The Sort activity stores a `Deal` in its options, so never rename a field.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby, islice, zip_longest
from random import Random

from words.decodable import patterns_of
from words.entries import is_blocked, key_of
from words.features.homophones import homophones_of
from words.lessons import SortColumn
from words.lexicon import Lexicon
from words.pattern_letters import sounds_at
from words.pictures import picture_of
from words.sorts import deciding_letters, heading_of
from words.sounds import Sounds

_FEWEST_CARDS = 6  # with fewer, the key words are sorted too
_MOST_IN_A_COLUMN = 4


@dataclass(frozen=True)
class LitText:
    """A word or a sentence, with the letters to look at."""

    text: str
    lit: tuple[int, ...] = ()

    @property
    def runs(self) -> list[tuple[str, bool]]:
        """Its letters in stretches, each with whether it is lit."""
        stretches = groupby(enumerate(self.text), lambda letter: letter[0] in self.lit)
        return [("".join(letter for _, letter in run), is_lit) for is_lit, run in stretches]


@dataclass(frozen=True)
class Card:
    word: LitText
    column: int
    # The letters on show before and after the cover, until it is placed. With None, all are.
    uncovered: tuple[str, str] | None = None


@dataclass(frozen=True)
class Header:
    heading: str  # as a child sees it
    key_word: LitText


@dataclass(frozen=True)
class Deal:
    headers: tuple[Header, ...]
    cards: tuple[Card, ...]


def deal(
    sort: Sequence[SortColumn],
    *,
    most_cards: int,
    can_say: Callable[[str], bool],
    by_ear: bool,
    lexicon: Lexicon,
    rng: Random,
) -> Deal | None:
    """Return shuffled cards, about as many for each column, or None if too few words are left.

    A child who goes `by_ear` gets only words that can be said, those with pictures first, and
    letters are covered only where listening tells the column. Others must also recall spellings.
    """
    usable = (
        replace(each, words=tuple(word for word in each.words if can_say(word) or not by_ear))
        for each in sort
    )
    columns = [column for column in usable if column.words]
    if len(columns) < 2:
        return None
    keys = [
        min(column.words, key=lambda word: (not can_say(word), not picture_of(word)))
        for column in columns
    ]
    piles = []
    for column, key in zip(columns, keys, strict=True):
        rest = [word for word in rng.sample(column.words, len(column.words)) if word != key]
        piles.append(sorted(rest, key=lambda word: by_ear and not picture_of(word)))
    if sum(map(len, piles)) < _FEWEST_CARDS:
        piles = [[*pile, key] for pile, key in zip(piles, keys, strict=True)]

    def card(word: str, at: int) -> Card:
        is_covered = can_say(word) and _can_be_told(word, at, columns, by_ear)
        uncovered = _uncovered(word, at, columns, lexicon) if is_covered else None
        return Card(_lit(word, columns[at]), at, uncovered)

    places = ([(word, at) for word in pile[:_MOST_IN_A_COLUMN]] for at, pile in enumerate(piles))
    in_turn = filter(None, chain.from_iterable(zip_longest(*places)))
    cards = [card(word, at) for word, at in islice(in_turn, most_cards)]
    rng.shuffle(cards)
    headers = (
        Header(heading_of(column.heading), _lit(key, column))
        for column, key in zip(columns, keys, strict=True)
    )
    return Deal(tuple(headers), tuple(cards))


def _lit(word: str, column: SortColumn) -> LitText:
    return LitText(word, deciding_letters(column, word))


def _can_be_told(word: str, at: int, columns: Sequence[SortColumn], by_ear: bool) -> bool:
    """Say whether a child who hears a word can know its column without seeing its letters."""
    others = [*columns[:at], *columns[at + 1 :]]
    for alike in () if picture_of(word) else homophones_of(key_of(word)):
        if any(alike in other.words or other.heading in patterns_of(alike) for other in others):
            return False
    elsewhere = (_deciding_sounds(each, other) for other in others for each in other.words)
    return not by_ear or _deciding_sounds(word, columns[at]) not in elsewhere


def _deciding_sounds(word: str, column: SortColumn) -> Sounds:
    return sounds_at(word, deciding_letters(column, word))


def _uncovered(
    word: str, at: int, columns: Sequence[SortColumn], lexicon: Lexicon
) -> tuple[str, str] | None:
    spans = [deciding_letters(column, each) for column in columns for each in column.words]
    if not all(spans):  # a cover on only some cards would give their column away
        return None
    letters = deciding_letters(columns[at], word)
    # So would the end of a word, where one column has a silent e.
    to_the_end = any(span[-1] - span[0] >= len(span) for span in spans)
    before, after = word[: letters[0]], "" if to_the_end else word[letters[-1] + 1 :]
    is_rude = any(part and is_blocked(part, lexicon) for part in (before, after, before + after))
    return ("", "") if is_rude else (before, after)  # grass without its gr
