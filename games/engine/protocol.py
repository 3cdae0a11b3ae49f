"""The interface of a game's rules, and the commands, phases and attempts that it uses."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random
from typing import TYPE_CHECKING, Generic, NewType, Protocol, TypeVar

import msgspec
from msgspec import Struct

from games.engine.misspellings import misspellings
from words.lexicon import Lexicon

if TYPE_CHECKING:
    from typing_extensions import TypeForm

MIN_SEATS = 2
MAX_SEATS = 4


class Refusal(Exception):
    """Raised when the rules refuse a move. Each subclass gives its reason in a child's words."""

    reason = "You can't do that now."


class NotNow(Refusal):
    """The move is out of turn, belongs to another step, or names something that is not there."""


class TryAnotherWord(Refusal):
    """The word is rude, or the teacher refused it. It is never stored or repeated."""

    reason = "Try another word."


@dataclass(frozen=True)
class Context:
    """All that `decide` may look up. Events record the outcome, so `apply` needs none of it."""

    lexicon: Lexicon
    rng: Random
    hints: bool = True
    coached: frozenset[int] = frozenset()  # seats that may always try a word again
    misspell: Callable[[str], Iterable[str]] = misspellings  # how a computer player errs


class Speller(Struct, frozen=True):
    """One seat's student, as a check needs to know them."""

    # Chooses so many words to dictate to them, besides the words given.
    choose_words: Callable[[int, Sequence[str]], Sequence[str]]
    has_short_list: bool = False


class PlayerMove(Protocol):
    """What shared code knows of a player's move."""

    @property
    def seat(self) -> int: ...


# Commands come from the clock or the teacher. Every game takes all of them at any time, and
# answers with no events when one does not apply.


class Begin(Struct, frozen=True):
    """Deal the first pieces."""


class GoOn(Struct, frozen=True):
    """End a break."""


class TimeUp(Struct, frozen=True):
    """Time has run out for these seats. Each comes with its draft move, or None."""

    drafts: Mapping[int, PlayerMove | None]


class LastRound(Struct, frozen=True):
    """Finish when the present round does."""


class Stop(Struct, frozen=True):
    """Finish now, scored as things stand. The seats' drafts are judged first, as at the buzzer."""

    drafts: Mapping[int, PlayerMove | None] = {}


class AcceptWord(Struct, frozen=True):
    """The teacher accepted this word: correct the plays that it still can."""

    word: str


Command = Begin | GoOn | TimeUp | LastRound | Stop | AcceptWord


class PhaseKind(StrEnum):
    """Whether a phase is play, a break or the end of the game."""

    PLAY = "play"  # ended by the waiting seats' moves, or by TimeUp
    BREAK = "break"  # ended by GoOn
    OVER = "over"


@dataclass(frozen=True, kw_only=True)
class Round:
    """Where a phase stands in its round, so that a game can be ended in time with equal turns."""

    length: int  # its phases of play
    left: int  # of those, counting the present one
    played: int  # the phases of play that are over, in the whole game
    is_last: bool
    together: bool  # every seat plays in each phase, instead of one after another
    seconds: int | None  # for each phase of play
    break_seconds: int = 0  # about how long the break at its end takes


NO_ROUND = Round(length=0, left=0, played=0, is_last=True, together=False, seconds=None)


@dataclass(frozen=True)
class Phase:
    """A stretch of a game with one timer: a pass, a turn, a tally."""

    key: str  # never repeats within a game
    kind: PhaseKind
    seconds: int | None = None
    waiting: tuple[int, ...] = ()
    round: Round = field(kw_only=True, compare=False, default=NO_ROUND)
    led: bool = field(kw_only=True, default=False)  # the teacher moves all tables on together


class Task(StrEnum):
    """The kind of work that an attempt was."""

    SPELLING = "spelling"
    BLEND_BUILDING = "blend-building"
    DICTATION = "dictation"


class Outcome(StrEnum):
    """How an attempt turned out."""

    RIGHT = "right"
    WRONG = "wrong"
    PASSED_OVER = "passed-over"  # a blend put back although it made this familiar word


@dataclass(frozen=True)
class SeatAttempt:
    """One attempt at a word, by seat. Shared code stores it for that seat's student."""

    seat: int
    task: Task
    written: str
    outcome: Outcome
    laid: tuple[int, ...]  # places in `written` of the letters that this seat laid
    finished: bool = True  # False when the buzzer took it
    first_try: bool = True
    aided: bool = False
    support: int = 0  # a games.engine.practice.Support
    intended: str = ""  # where the game knows it
    blend: str = ""
    given: str = ""  # the letters that were there already: a pod's word, or an ending
    follow_up: bool = False  # a check's word that was chosen for this child alone
    choices: tuple[str, ...] = ()  # the peas or blends in hand


OptionsT = TypeVar("OptionsT", bound=Struct)
SetupT = TypeVar("SetupT", bound=Struct)
StateT = TypeVar("StateT", bound=Struct)
MoveT = TypeVar("MoveT", bound=PlayerMove)
EventT = TypeVar("EventT", bound=Struct)
ViewT = TypeVar("ViewT")


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[OptionsT, SetupT, StateT, MoveT, EventT, ViewT]):
    """One game's engine. Its options, set-ups, states and events are stored, as JSON."""

    options_type: type[OptionsT]
    setup_type: type[SetupT]
    state_type: type[StateT]
    move_type: "TypeForm[MoveT]"  # a union tagged by "type", with flat fields
    event_type: "TypeForm[EventT]"  # a union tagged by "type"

    printed: OptionsT
    gentle: OptionsT

    set_up: Callable[[OptionsT, int], SetupT]  # for a number of seats
    start: Callable[[SetupT], StateT]  # the state before Begin
    decide: Callable[[StateT, MoveT | Command, Context], Sequence[EventT]]  # or raises a Refusal
    apply: Callable[[StateT, EventT], StateT]

    phase: Callable[[StateT], Phase]
    scores: Callable[[StateT], tuple[int, ...]]
    attempts: Callable[[StateT, EventT], Sequence[SeatAttempt]]  # given the state before the event
    view: Callable[[StateT, int | None], ViewT]  # what a seat, or with None the room, may see
    # A waiting seat's next move, with the odds of a child's mistake (for sample histories).
    bot_move: Callable[[StateT, int, Context, float], MoveT]
    transcript: Callable[[SetupT, Sequence[EventT]], dict[str, object]]  # a line of `simulate`

    def advance(self, state: StateT, events: Iterable[EventT]) -> StateT:
        """Apply events to a state, in order."""
        for event in events:
            state = self.apply(state, event)
        return state

    def replay(self, setup: SetupT, events: Iterable[EventT]) -> StateT:
        """Return the state that a game's events lead to."""
        return self.advance(self.start(setup), events)

    def read_options(self, stored: object) -> OptionsT:
        return msgspec.convert(stored, self.options_type)

    def read_setup(self, stored: object) -> SetupT:
        return msgspec.convert(stored, self.setup_type)

    def read_state(self, stored: object) -> StateT:
        return msgspec.convert(stored, self.state_type)

    def read_event(self, stored: object) -> EventT:
        event: EventT = msgspec.convert(stored, self.event_type)
        return event

    def read_move(self, fields: Mapping[str, object]) -> MoveT | None:
        """Parse a form's fields, or a stored draft. Returns None if they are no move."""
        try:
            move: MoveT = msgspec.convert(fields, self.move_type, strict=False)
        except msgspec.ValidationError:
            return None
        return move


# How shared code sees any game's types. It can pass them back to the rules, and not look inside.
AnyOptions = NewType("AnyOptions", Struct)
AnySetup = NewType("AnySetup", Struct)
AnyState = NewType("AnyState", Struct)
AnyEvent = NewType("AnyEvent", Struct)
AnyView = NewType("AnyView", object)
AnyRules = Rules[AnyOptions, AnySetup, AnyState, PlayerMove, AnyEvent, AnyView]


def winners(scores: Sequence[int]) -> tuple[int, ...]:
    """Return the seats with the best score. Ties share the win."""
    best = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best)


def seeded_rng(seed: str, step: int | str) -> Random:
    """Return the random generator for one step, so a repeated request deals the same pieces."""
    return Random(f"{seed}:{step}")
