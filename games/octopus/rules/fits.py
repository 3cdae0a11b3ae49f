"""Which blends make new words on which cards."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from games.octopus.rules.state import Card, State
from words.lexicon import Lexicon, Verdict


class Fit(NamedTuple):
    blend: str
    ending: str
    familiar: bool
    bare: bool  # the card has no blend yet, so the word also lifts its penalty


@lru_cache(maxsize=4096)
def _is_word(word: str, lexicon: Lexicon) -> bool:
    """Each turn asks about the same few hundred joins, and checking a non-word is slow."""
    return lexicon.check(word) is Verdict.OK


def is_familiar_word(word: str, lexicon: Lexicon) -> bool:
    return lexicon.is_familiar(word) and _is_word(word, lexicon)


def fits(blends: Iterable[str], cards: Sequence[Card], lexicon: Lexicon) -> Iterator[Fit]:
    for blend in blends:
        for card in cards:
            word = blend + card.ending
            if _is_word(word, lexicon) and blend not in card.blends:
                yield Fit(blend, card.ending, lexicon.is_familiar(word), not card.blends)


def best_first(found: Iterable[Fit]) -> list[Fit]:
    return sorted(found, key=lambda fit: (not fit.familiar, not fit.bare))


def fits_in_play(state: State, lexicon: Lexicon) -> Iterator[Fit]:
    """The words that anyone could still make with the blends that nobody has won."""
    cards = [card for player in state.players for card in player.cards]
    lifted = () if state.turn.from_tip is None else state.turn.hand
    return fits(state.on_board + lifted, cards, lexicon)


def back_of(ending: str, deck: Iterable[str], lexicon: Lexicon) -> tuple[str, ...]:
    words = {blend + ending for blend in deck}
    return tuple(sorted(word for word in words if is_familiar_word(word, lexicon)))
