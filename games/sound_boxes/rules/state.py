"""Spell's options, state, moves and events. They are stored: never rename a field.

The state holds the words, so pages get a view instead.
"""

from random import Random

from msgspec import Struct

from games.engine.practice import Assignment, PracticeWord, Support
from games.engine.protocol import MAX_SEATS, Phase, PhaseKind
from games.engine.spelling import Keys, keys_for
from words.decodable import Taught
from words.entries import is_blocked
from words.lexicon import Lexicon
from words.sound_boxes import Box

MENDS_BEFORE_THE_GLOW = 2


class Options(Struct, frozen=True, kw_only=True):
    """One child's words, in order."""

    words: tuple[PracticeWord, ...] = ()
    capitals: bool = False  # they count, so monday is wrong for Monday
    taught_patterns: tuple[str, ...] | None = None  # wrong tiles keep within these, if given

    @property
    def keys(self) -> Keys:
        return keys_for([each.word for each in self.words], capitals=self.capitals)

    @property
    def taught(self) -> Taught | None:
        return None if self.taught_patterns is None else Taught(frozenset(self.taught_patterns))


def options_for(assignment: Assignment, lexicon: Lexicon, rng: Random) -> Options | None:
    """Return the options for an assignment, or None if it has no word to spell."""
    words = tuple(each for each in assignment.words if not is_blocked(each.word, lexicon))
    if not words:
        return None
    taught = assignment.goals.taught
    patterns = None if taught is None else tuple(sorted(taught.patterns))
    return Options(words=words, capitals=assignment.capitals, taught_patterns=patterns)


class Setup(Struct, frozen=True):
    options: Options
    seats: int  # those who share a tablet go through the words one after another


class Board(Struct, frozen=True, kw_only=True):
    """What a child has to spell with. With no support it is the alphabet, and no box is shown."""

    support: Support
    boxes: tuple[Box, ...]
    empty: tuple[int, ...] = ()  # indexes of the boxes to fill
    tiles: tuple[str, ...] = ()


class Ask(Struct, frozen=True):
    """A word that is to be given."""

    number: int  # its index in the options
    least_support: Support = Support.NONE
    is_return: bool = False  # it was missed earlier


class Turn(Struct, frozen=True, kw_only=True):
    """The present word, and how far the child has come with it."""

    ask: Ask
    board: Board
    is_looking: bool = False  # the word is on show, until the child covers it
    has_looked: bool = False
    misses: int = 0
    missed_as: str = ""  # the first miss
    rule: str = ""  # for that miss
    is_solved: bool = False

    @property
    def is_guided(self) -> bool:
        return self.misses > MENDS_BEFORE_THE_GLOW


class Seat(Struct, frozen=True, kw_only=True):
    queue: tuple[Ask, ...]
    turn: Turn | None = None
    tries: int = 0
    extra_support: int = 0  # steps above each word's own, or below it
    run: int = 0  # first tries in a row since that changed: right above 0, missed below
    made: tuple[str, ...] = ()


class State(Struct, frozen=True, kw_only=True):
    """A whole sitting at one moment."""

    setup: Setup
    seats: tuple[Seat, ...]
    seat: int = 0  # whose word it is
    step: int = 0  # counts the boards that have been shown
    over: bool = False

    @property
    def turn(self) -> Turn | None:
        return None if self.over else self.seats[self.seat].turn

    def word_of(self, ask: Ask) -> PracticeWord:
        return self.setup.options.words[ask.number]


def set_up(options: Options, seats: int) -> Setup:
    """Return the set-up for a tablet. Raises ValueError for no words, or a wrong count of seats."""
    if not 1 <= seats <= MAX_SEATS:
        raise ValueError(f"Spell takes 1 to {MAX_SEATS} seats, not {seats}.")
    if not options.words:
        raise ValueError("Spell needs a word.")
    return Setup(options, seats)


def start(setup: Setup) -> State:
    """Return the state before the first word."""
    queue = tuple(Ask(number) for number in range(len(setup.options.words)))
    return State(setup=setup, seats=(Seat(queue=queue),) * setup.seats)


def phase(state: State) -> Phase:
    """Return the present phase. Each board is one, with no timer."""
    if state.over:
        return Phase("over", PhaseKind.OVER)
    return Phase(f"step-{state.step}", PhaseKind.PLAY, None, (state.seat,) if state.turn else ())


class _Move(Struct, frozen=True, tag_field="type"):
    seat: int


class Spell(_Move, frozen=True, tag="spell"):
    """Press Done. It is also the draft of a half-made word."""

    letters: str = ""  # from the alphabet
    tiles: str = ""  # one for each empty box, with commas between


class Look(_Move, frozen=True, tag="look"):
    """See the word, when it cannot be heard."""


class AskForBoxes(_Move, frozen=True, tag="hint"):
    """Swap the alphabet for boxes and tiles."""


class Next(_Move, frozen=True, tag="next"):
    """Cover the word that is on show, or go on from a solved one."""


Move = Spell | Look | AskForBoxes | Next


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class WordGiven(_Event, frozen=True, tag="word-given", kw_only=True):
    seat: int
    ask: Ask
    board: Board
    is_shown: bool  # before it is spelled


class Spelled(_Event, frozen=True, tag="spelled", kw_only=True):
    written: str  # a mask, if it was rude: see words.features.masking
    right: bool
    laid: tuple[int, ...]  # places in `written` of the child's own letters
    rule: str = ""


class BoardChanged(_Event, frozen=True, tag="board-changed"):
    """The wrong boxes of a miss were emptied, or the child asked for boxes."""

    board: Board


class Looked(_Event, frozen=True, tag="looked"):
    pass


class Covered(_Event, frozen=True, tag="covered"):
    pass


class Ended(_Event, frozen=True, tag="ended"):
    pass


Event = WordGiven | Spelled | BoardChanged | Looked | Covered | Ended
