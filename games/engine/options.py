"""Describes a game's options and deck, for the teacher's set-up form."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Protocol

from words.lexicon import Lexicon

Cards = Mapping[str, tuple[str, ...]]  # by kind


@dataclass(frozen=True)
class Setting:
    """One option on the set-up form, with a label for each value that it can have."""

    name: str  # a field of the game's options
    label: str
    choices: Mapping[object, str]


def timer_choices(*seconds: int) -> dict[object, str]:
    """Return the choices of a timer's Setting: these lengths, or no timer."""
    return {**{each: f"{each} seconds" for each in seconds}, None: "No timer"}


class Preview(Protocol):
    """What a deck can make: the words of each card."""

    @property
    def words(self) -> Mapping[str, tuple[str, ...]]: ...


@dataclass(frozen=True, kw_only=True)
class DeckEditor:
    """Lets a teacher edit a game's cards. The game's `_deck.html` shows the preview."""

    kinds: Mapping[str, str]  # a field of both the options and the set-up, and its label
    focus_label: str  # for the patterns that a new deck is built around
    focus_example: str
    check: Callable[[Cards], None]  # a ValueError says why they cannot be played
    preview: Callable[[Cards, Lexicon], Preview]
