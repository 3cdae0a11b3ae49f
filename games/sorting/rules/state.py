"""A sort's options, state, moves and events. They are stored: never rename a field."""

from enum import Enum, auto
from random import Random

from msgspec import Struct

from games.engine.practice import Assignment, Support
from games.engine.protocol import MAX_SEATS, Phase, PhaseKind, Round
from words.lexicon import Lexicon
from words.sort_cards import Card, Header, deal
from words.speech import word_clip

CARDS, CARDS_BY_EAR = 10, 8  # about two minutes


class Options(Struct, frozen=True, kw_only=True):
    headers: tuple[Header, ...] = ()
    cards: tuple[Card, ...] = ()


def options_for(assignment: Assignment, lexicon: Lexicon, rng: Random) -> Options | None:
    """Deal the assignment's sort. A child who mostly spells with a word's own tiles goes by ear."""
    supported = sum(each.support >= Support.OWN_TILES for each in assignment.words)
    by_ear = 2 * supported > len(assignment.words)
    spoken = {each.word for each in assignment.words if each.is_spoken}
    dealt = deal(
        assignment.sort,
        most_cards=CARDS_BY_EAR if by_ear else CARDS,
        can_say=lambda word: word in spoken or bool(word_clip(word)),
        by_ear=by_ear,
        lexicon=lexicon,
        rng=rng,
    )
    return Options(headers=dealt.headers, cards=dealt.cards) if dealt else None


class Setup(Struct, frozen=True):
    options: Options
    seats: int  # they take a card each in turn


class Stage(Enum):
    KEY_WORDS = auto()  # each column is tapped once, to hear its key word
    CARD = auto()
    MISSED = auto()  # the card's column is shown, and is yet to be tapped
    SORTED = auto()
    OVER = auto()


class State(Struct, frozen=True, kw_only=True):
    """A whole sort at one moment. Cards are known by their place in the options."""

    setup: Setup
    to_sort: tuple[int, ...]  # the first is on show
    heard: tuple[int, ...] = ()  # the columns whose key words were heard, the latest last
    placed: tuple[int, ...] = ()
    missed: tuple[int, ...] = ()
    is_missed: bool = False  # the card on show
    turns: int = 0  # cards placed, those that came back too
    taps: int = 0
    over: bool = False

    @property
    def stage(self) -> Stage:
        if self.over:
            return Stage.OVER
        if len(set(self.heard)) < len(self.setup.options.headers):
            return Stage.KEY_WORDS
        if not self.to_sort:
            return Stage.SORTED
        return Stage.MISSED if self.is_missed else Stage.CARD

    @property
    def card(self) -> Card | None:
        is_shown = self.stage in (Stage.CARD, Stage.MISSED)
        return self.setup.options.cards[self.to_sort[0]] if is_shown else None

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.over else (self.turns % self.setup.seats,)


def set_up(options: Options, seats: int) -> Setup:
    """Return the set-up for a tablet. Raises ValueError for too few seats, columns or cards."""
    if not 1 <= seats <= MAX_SEATS:
        raise ValueError(f"A sort takes 1 to {MAX_SEATS} seats, not {seats}.")
    if len(options.headers) < 2 or not options.cards:
        raise ValueError("A sort needs two or more columns, and a card.")
    return Setup(options, seats)


def start(setup: Setup) -> State:
    return State(setup=setup, to_sort=tuple(range(len(setup.options.cards))))


def phase(state: State) -> Phase:
    """Return the present phase. Each tap ends one, so that a double tap never sorts two cards."""
    now = Round(length=0, left=0, played=state.turns, is_last=True, together=False, seconds=None)
    if state.over:
        return Phase("over", PhaseKind.OVER, round=now)
    return Phase(f"tap-{state.taps}", PhaseKind.PLAY, None, state.waiting, round=now)


class _Move(Struct, frozen=True, tag_field="type"):
    seat: int


class Choose(_Move, frozen=True, tag="choose"):
    """Tap a column."""

    column: int


class Finish(_Move, frozen=True, tag="finish"):
    """Leave the finished sort."""


Move = Choose | Finish


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class KeyWordHeard(_Event, frozen=True, tag="key-word-heard"):
    column: int


class Missed(_Event, frozen=True, tag="missed"):
    column: int  # the one that was tapped


class Placed(_Event, frozen=True, tag="placed"):
    comes_back: bool = False


class Ended(_Event, frozen=True, tag="ended"):
    pass


Event = KeyWordHeard | Missed | Placed | Ended
