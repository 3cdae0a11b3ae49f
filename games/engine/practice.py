"""What one child is given to practice. An activity turns it into its options: `for_practice`."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from msgspec import Struct

from games.engine.tailoring import Goals
from words.lessons import SortColumn


class StepKind(StrEnum):
    """The three kinds of step in Today, in their order. The values are shown to children."""

    SORT = "Sort"
    SPELL = "Spell"
    PLAY = "Play"


class Support(IntEnum):
    """How much a child is given to spell a word with. The numbers are stored with attempts."""

    NONE = 0  # the alphabet, and no boxes
    EXTRA_TILES = 1  # a box for each sound, with the word's tiles and a few wrong ones
    OWN_TILES = 2  # a box for each sound, with only the word's tiles
    FIRST_SOUND = 3  # only the first box is empty


class PracticeWord(Struct, frozen=True, kw_only=True):
    """A word to spell. It is stored in options: never rename a field."""

    word: str
    sentence: str = ""
    support: Support = Support.NONE
    tricky: tuple[int, ...] = ()  # of a heart word: the indexes of the letters to learn by heart
    is_spoken: bool = True  # there is a built-in clip of it, or the teacher's own


@dataclass(frozen=True, kw_only=True)
class Assignment:
    """One child's words for a day."""

    words: tuple[PracticeWord, ...]
    sort: tuple[SortColumn, ...]  # empty if the week has no patterns to tell apart
    goals: Goals  # for a game, and what has been taught
    capitals: bool = False  # they count, so monday is wrong for Monday
