"""The input and the result of tailoring a game to a teacher's words and skills."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Generic

from games.engine.protocol import OptionsT
from words.decodable import Taught
from words.lexicon import Lexicon, Verdict

_LEAST_SHARE = 0.5
_PLENTY = 6  # words, however long the list is


@dataclass(frozen=True)
class Goals:
    """The words and skills that a teacher wants a game to practice."""

    words: tuple[str, ...] = ()  # this week's, normalized
    # Skill codes, or single patterns such as "gr" and "-ack", each with its weight.
    skills: Mapping[str, float] = field(default_factory=dict)
    untaught: frozenset[str] = frozenset()  # skill codes that a deck should keep clear of
    taught: Taught | None = None  # if given, the words that a game offers keep within it


@dataclass(frozen=True)
class Tailored(Generic[OptionsT]):
    """Options made for some goals, and the goals that they cannot meet."""

    options: OptionsT
    left_out: tuple[tuple[str, str], ...] = ()  # a word or a skill, and why, for the teacher


def is_enough(playable: int, goals: Goals) -> bool:
    """Say whether a game that can play so many of the goals' words is a game about them."""
    return playable > 0 and playable >= min(len(goals.words) * _LEAST_SHARE, _PLENTY)


def why_unplayable(word: str, lexicon: Lexicon) -> str:
    """Return why no game can use this word, or "" if one can."""
    if not (word.isascii() and word.isalpha()):
        return "The game has only the letters a to z, with no spaces or marks."
    match lexicon.check(word):
        case Verdict.BLOCKED:
            return "It is never shown to this class."
        case Verdict.UNKNOWN:
            return "It is not in the dictionary. Accept it for the class to play with it."
    return ""
