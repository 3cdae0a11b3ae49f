"""Finds the familiar words that a hand can make, for hints, lucky peas and computer players."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache

from games.peas.rules.options import Setup
from games.peas.rules.placing import fault_in, must_keep_one_of, placed_over
from games.peas.rules.pods import Pod
from games.peas.rules.state import Placement
from words.lexicon import Lexicon, Verdict


class _Index:
    """Sets of words as the bits of an int, so that one AND sifts the whole list."""

    def __init__(self, familiar: frozenset[str]) -> None:
        # Sorted, because a set's order differs between processes and a seed's game must not.
        self.words = sorted(word for word in familiar if word.isascii() and word.isalpha())
        with_letter: defaultdict[tuple[int, str], int] = defaultdict(int)
        of_length: defaultdict[int, int] = defaultdict(int)
        for number, word in enumerate(self.words):
            bit = 1 << number
            of_length[len(word)] |= bit
            for place, letter in enumerate(word):
                with_letter[place, letter] |= bit
        self._with_letter = dict(with_letter)
        self._of_length = dict(of_length)

    def having(self, place: int, letters: str) -> int:
        found = 0
        for letter in letters:
            found |= self._with_letter.get((place, letter), 0)
        return found

    def of_length(self, length: int) -> int:
        return self._of_length.get(length, 0)

    def listed(self, found: int) -> Iterator[str]:
        while found:
            number = found.bit_length() - 1
            yield self.words[number]
            found ^= 1 << number


@lru_cache(maxsize=128)
def _index_of(familiar: frozenset[str]) -> _Index:
    return _Index(familiar)


def familiar_placements(
    pod: Pod,
    hand: str,
    setup: Setup,
    lexicon: Lexicon,
    rank: Callable[[str], float] = len,
) -> Iterator[Placement]:
    """Every legal way to make a familiar word, the lowest in `rank` first."""
    return placements_among(lexicon.familiar, pod, hand, setup, lexicon, rank)


def placements_among(
    words: frozenset[str],
    pod: Pod,
    hand: str,
    setup: Setup,
    lexicon: Lexicon,
    rank: Callable[[str], float],
) -> Iterator[Placement]:
    likely = _likely_words(_index_of(words), pod, hand, setup)
    beneath = pod.word
    for word, start in sorted(likely, key=lambda found: rank(found[0])):
        placement = placed_over(word, beneath, start)
        if lexicon.check(word) is Verdict.OK and not fault_in(placement, pod, hand, setup):
            yield placement


def _likely_words(index: _Index, pod: Pod, hand: str, setup: Setup) -> Iterator[tuple[str, int]]:
    """Words, with their starts, that would fit if each pea could be used many times."""
    beneath = pod.word
    letters = "".join(set(hand))
    from_hand = [index.having(place, letters) for place in range(setup.pod_size)]
    groups = must_keep_one_of(pod, setup)
    for start in range(setup.pod_size - len(beneath) + 1 if beneath else 1):
        kept = [index.having(start + place, letter) for place, letter in enumerate(beneath)]
        fitting = -1  # every word
        for places, _ in groups:
            keeping_one = 0
            for place in places:
                keeping_one |= kept[place]
            fitting &= keeping_one
        for place in range(setup.pod_size):
            over = place - start
            fitting &= from_hand[place] | (kept[over] if 0 <= over < len(kept) else 0)
            if not fitting:
                break
            if over + 1 >= len(kept):
                for word in index.listed(fitting & index.of_length(place + 1)):
                    yield word, start
