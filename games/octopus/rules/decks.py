"""Finds the words that cards make, and checks and previews a teacher's own deck."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from games.engine.options import DeckEditor
from games.octopus.rules.options import PRINTED, Options
from games.octopus.rules.state import Card, State
from words.lexicon import Lexicon, Verdict, standard_lexicon

FEWEST_BLENDS, MOST_BLENDS = 8, 24  # one at each tip, and three
FEWEST_ENDINGS, MOST_ENDINGS = 12, 30  # four players start with three each
MOST_KS = 2
CONSONANTS = "bcdfghjklmnprstvwyz"  # that can be a card by themselves
BLEND = re.compile(rf"[{CONSONANTS}]|[b-df-hj-np-tv-xz]{{2,3}}|s?qu")
ENDING = re.compile(r"[aeiouy][a-z]{0,4}")
EDITOR = DeckEditor(
    kinds={"blends": "Beginning cards", "endings": "Ending cards"},
    focus_label="Blends, patterns and word families to practice",
    focus_example="gr sh ck -at -ing",
    check=lambda cards: check_deck(**cards),
    preview=lambda cards, lexicon: preview(**cards, lexicon=lexicon),
)


class Fit(NamedTuple):
    """A blend and an ending that make a word."""

    blend: str
    ending: str
    familiar: bool
    bare: bool  # the card has no blend yet, so the word also lifts its penalty
    listed: bool = False  # one of the words that the deck was built for


@lru_cache(maxsize=4096)
def _is_word(word: str, lexicon: Lexicon) -> bool:
    """Look a word up, with a cache: each turn asks about the same few hundred joins."""
    return lexicon.check(word) is Verdict.OK


def is_familiar_word(word: str, lexicon: Lexicon) -> bool:
    return lexicon.is_familiar(word) and _is_word(word, lexicon)


def fits(blends: Iterable[str], cards: Sequence[Card], lexicon: Lexicon) -> Iterator[Fit]:
    """Yield each new word that these blends make on these cards."""
    for blend in blends:
        for card in cards:
            word = blend + card.ending
            if _is_word(word, lexicon) and blend not in card.blends:
                yield Fit(blend, card.ending, lexicon.is_familiar(word), not card.blends)


def offered_fits(
    blends: Iterable[str], cards: Sequence[Card], options: Options, lexicon: Lexicon
) -> Iterator[Fit]:
    """Yield the fits that a computer player may make, or a hint point to."""
    for fit in fits(blends, cards, lexicon):
        word = fit.blend + fit.ending
        if word in options.words:
            yield fit._replace(familiar=True, listed=True)
        elif options.taught is None or (fit.familiar and options.may_offer(word)):
            yield fit


def best_fits(blends: Iterable[str], state: State, lexicon: Lexicon) -> list[Fit]:
    """Return the mover's offered fits: listed words first, then familiar ones, then bare cards."""
    found = offered_fits(blends, state.mover.cards, state.setup.options, lexicon)
    return sorted(found, key=lambda fit: (not fit.listed, not fit.familiar, not fit.bare))


def fits_in_play(state: State, lexicon: Lexicon) -> Iterator[Fit]:
    """Yield the offered words that anyone could still make with the blends that nobody has won."""
    cards = [card for player in state.players for card in player.cards]
    lifted = () if state.turn.from_tip is None else state.turn.hand
    return offered_fits(state.on_board + lifted, cards, state.setup.options, lexicon)


def back_of(
    ending: str, deck: Iterable[str], lexicon: Lexicon, options: Options = PRINTED
) -> tuple[str, ...]:
    """Return the familiar words printed on the back of an ending card."""
    found = offered_fits(set(deck), [Card(ending)], options, lexicon)
    return tuple(sorted(fit.blend + ending for fit in found if fit.familiar))


class UnplayableDeck(ValueError):
    """Raised for a deck that cannot be played. Its message is in a teacher's words."""


@dataclass(frozen=True)
class Preview:
    """What a deck makes, and which of its cards are useless or rude together."""

    words: dict[str, tuple[str, ...]]  # the familiar words of each ending
    idle_blends: tuple[str, ...]  # cards that make no word
    idle_endings: tuple[str, ...]
    rude_pairs: tuple[tuple[str, str], ...]  # a blend and an ending; the class's refused words too


def check_deck(blends: Sequence[str], endings: Sequence[str]) -> None:
    """Raise UnplayableDeck if the number or the spelling of the cards is wrong."""
    for kind, cards, fewest, most in (
        ("beginning", blends, FEWEST_BLENDS, MOST_BLENDS),
        ("ending", endings, FEWEST_ENDINGS, MOST_ENDINGS),
    ):
        if not fewest <= len(cards) <= most:
            raise UnplayableDeck(
                f"A deck needs {fewest} to {most} {kind} cards, and this one has {len(cards)}. "
                "A card may be there more than once."
            )
    for blend in blends:
        if not BLEND.fullmatch(blend):
            raise UnplayableDeck(
                f"“{blend[:20]}” can’t be a beginning card. "
                "Use one to three consonants, such as d, gr, sh or str."
            )
    for ending in endings:
        if not ENDING.fullmatch(ending):
            raise UnplayableDeck(
                f"“{ending[:20]}” can’t be an ending card. "
                "Use up to five letters that start with a vowel, such as ap or ight."
            )
    if blends.count("k") > MOST_KS:
        raise UnplayableDeck("A deck can have only two k cards. Three in a row read as a slur.")
    for card in (*blends, *endings):
        if is_rude(card, "", standard_lexicon()):
            raise UnplayableDeck(f"“{card}” can’t be a card, since it reads as a rude word.")


@lru_cache(maxsize=8192)
def is_rude(blend: str, ending: str, lexicon: Lexicon) -> bool:
    """Return whether two cards join into a word that is never shown."""
    return lexicon.check(blend + ending) is Verdict.BLOCKED


def preview(blends: Sequence[str], endings: Sequence[str], lexicon: Lexicon) -> Preview:
    """Work out what a deck makes, for the set-up form and the printout."""
    kinds = list(dict.fromkeys(blends))
    words = {ending: back_of(ending, kinds, lexicon) for ending in endings}
    fitting = list(fits(kinds, [Card(ending) for ending in words], lexicon))
    return Preview(
        words=words,
        idle_blends=tuple(blend for blend in kinds if all(fit.blend != blend for fit in fitting)),
        idle_endings=tuple(end for end in words if all(fit.ending != end for fit in fitting)),
        rude_pairs=tuple(
            (blend, ending)
            for blend in kinds
            for ending in words
            if is_rude(blend, ending, lexicon)
        ),
    )
