"""Checks where peas may go (P2, P7, P8), and finds the words that a hand can lay.

A star word is one of the teacher's own, or one in which a player lays a skill that she chose.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import lru_cache

from games.engine.protocol import Refusal
from games.engine.skill_words import likely_words, places_of
from games.peas.rules import moves
from games.peas.rules.moves import Build
from games.peas.rules.options import POD_SIZE, Options, Setup, Weights
from games.peas.rules.state import Placement, Pod, has_letters
from words.lexicon import Lexicon, Verdict

_GAP = "_"
_NOTATION = re.compile(r"[A-Za-z]*")
LONGEST_FOR_A_SKILL = 7  # letters; a child would not find a longer word unless it was taught


def placement_of(move: Build, pod: Pod, hand: str, setup: Setup) -> Placement:
    """Return the placement that a move asks for, or raise a Refusal if it is illegal."""
    if move.beneath != pod.word:
        raise moves.PodChanged
    # Empty places at either end are no gap in the word, and an empty pod has no front.
    placement = Placement(move.letters.strip(_GAP), move.start if pod.word else 0)
    if refusal := refusal_for(placement, pod, hand, setup):
        raise refusal
    return placement


def refusal_for(placement: Placement, pod: Pod, hand: str, setup: Setup) -> type[Refusal] | None:
    """Return why a placement is illegal, or None. Spelling is not checked."""
    letters = placement.letters
    if not letters:
        return moves.NoPeaLaid
    if _GAP in letters:
        return moves.GapInWord
    if len(letters) > setup.pod_size:
        return moves.TooLong
    if not _NOTATION.fullmatch(letters):
        return moves.NotYourPeas
    if refusal := _refusal_for_alignment(placement, pod.word):
        return refusal
    if not (peas := placement.peas):
        return moves.NoPeaLaid
    if not has_letters(hand, peas):
        return moves.NotYourPeas
    if len(letters) < setup.shortest_word:
        return moves.TooShort
    for places, refusal in protected_groups(pod, setup):
        if all(letters[placement.start + place].isupper() for place in places):
            return refusal
    if any(play.placement.word == placement.word for play in pod.ladder):
        return moves.AlreadyMade
    return None


def protected_groups(pod: Pod, setup: Setup) -> list[tuple[tuple[int, ...], type[Refusal]]]:
    """Return the groups of places that may not be wholly covered (P8), with their refusals."""
    if not pod.ladder:
        return []
    groups: list[tuple[tuple[int, ...], type[Refusal]]] = [
        (tuple(range(len(pod.stacks))), moves.WholeWordCovered)
    ]
    if setup.options.strict_covering:
        groups.append((pod.places_showing(len(pod.ladder) - 1), moves.LastBuilderCovered))
        groups.append((pod.places_showing(0), moves.FirstWordCovered))
    return groups


def placed_over(word: str, beneath: str, start: int) -> Placement:
    """Return the only placement of `word` with `start` peas in front: no pea covers its twin."""
    old = " " * start + beneath.ljust(len(word))
    letters = (new if new == was else new.upper() for new, was in zip(word, old, strict=False))
    return Placement("".join(letters), start)


def _refusal_for_alignment(placement: Placement, beneath: str) -> type[Refusal] | None:
    letters, start = placement.letters, placement.start
    room = len(letters) - len(beneath) if beneath else 0
    if not 0 <= start <= room:
        return moves.LettersMoved
    old = (" " * start + beneath).ljust(len(letters))
    if any(new.islower() and new != was for new, was in zip(letters, old, strict=True)):
        return moves.LettersMoved
    if any(new.isupper() and new.lower() == was for new, was in zip(letters, old, strict=True)):
        return moves.SameLetterOnTop
    return None


class _WordIndex:
    """Indexes words by letter and length.

    A set of words is an int's bits, so one AND filters it.
    """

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
def _index_of(familiar: frozenset[str]) -> _WordIndex:
    return _WordIndex(familiar)


def familiar_placements(
    pod: Pod,
    hand: str,
    setup: Setup,
    lexicon: Lexicon,
    rank: Callable[[str], float] = len,
) -> Iterator[Placement]:
    """Yield every legal way to make a familiar word, the lowest in `rank` first."""
    return placements_among(lexicon.familiar, pod, hand, setup, lexicon, rank)


def placements_among(
    words: frozenset[str],
    pod: Pod,
    hand: str,
    setup: Setup,
    lexicon: Lexicon,
    rank: Callable[[str], float],
    most_peas: int = POD_SIZE,
) -> Iterator[Placement]:
    """Yield every legal way to make one of `words` that is taught, the lowest in `rank` first."""
    likely = _candidate_words(_index_of(words), pod, hand, setup)
    beneath, taught = pod.word, setup.options.taught
    for word, start in sorted(likely, key=lambda found: rank(found[0])):
        placement = placed_over(word, beneath, start)
        if lexicon.check(word) is not Verdict.OK or refusal_for(placement, pod, hand, setup):
            continue
        # Whether it is taught is asked last, since that is slowest.
        if len(placement.peas) <= most_peas and (taught is None or taught.allows(word)):
            yield placement


def _candidate_words(
    index: _WordIndex, pod: Pod, hand: str, setup: Setup
) -> Iterator[tuple[str, int]]:
    """Yield the words, with their starts, that would fit if a pea could be used many times."""
    beneath = pod.word
    letters = "".join(set(hand))
    from_hand = [index.having(place, letters) for place in range(setup.pod_size)]
    groups = protected_groups(pod, setup)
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


def practices_skill(skill: str, placement: Placement) -> bool:
    """Return whether the peas just laid include a letter that shows the skill."""
    return not places_of(skill, placement.word).isdisjoint(placement.laid)


def is_star(placement: Placement, options: Options) -> bool:
    """Return whether a placement makes a star word."""
    return placement.word in options.words or any(
        practices_skill(skill, placement) for skill, _ in options.skills
    )


def listed_placements(
    pod: Pod, hand: str, setup: Setup, lexicon: Lexicon, rank: Callable[[str], float] = len
) -> Iterator[Placement]:
    """Yield every legal way to make a word of the list, the lowest in `rank` first."""
    return placements_among(frozenset(setup.options.words), pod, hand, setup, lexicon, rank)


def star_placements(
    pod: Pod, hand: str, setup: Setup, lexicon: Lexicon, rank: Callable[[str], float] = len
) -> Iterator[Placement]:
    """Yield every legal way to make a star word, the lowest in `rank` first."""
    options = setup.options
    if words := _candidate_star_words(options.words, options.skills, lexicon.familiar):
        for placement in placements_among(words, pod, hand, setup, lexicon, rank):
            if is_star(placement, options):
                yield placement


@lru_cache(maxsize=128)
def _candidate_star_words(
    words: tuple[str, ...], skills: Weights, familiar: frozenset[str]
) -> frozenset[str]:
    likely = (word for skill, _ in skills for word in likely_words(skill, familiar))
    return frozenset((*words, *(word for word in likely if len(word) <= LONGEST_FOR_A_SKILL)))
