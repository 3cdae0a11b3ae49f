"""A dictation's options, state, moves and events. They are stored: never rename a field.

The state holds the words, so pages get a view instead.

An earlier release had coached dictations, in which a child could peek and copied a missed word.
What they stored is marked "Coached" here. One in progress goes on as a plain dictation.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.engine.protocol import MAX_SEATS, Phase, PhaseKind, Round, Speller
from games.engine.spelling import Keys, keys_for

MOST_WORDS = 30


class Options(Struct, frozen=True, kw_only=True):
    """The words to dictate, and how they are given."""

    words: tuple[str, ...] = ()
    sentences: tuple[str, ...] = ()  # in the same order; a word may have none
    recorded: bool = False  # tablets say the words at each child's pace; else the teacher does
    coached: bool = False  # Coached
    placement: bool = False  # a child is spared the rest once they are past their level
    follow_ups: int = 0  # how many words of their own each child gets after those of the class
    own_words: tuple[tuple[str, ...], ...] = ()  # those words, by seat
    short_count: int = 0  # if set, a child with a shorter list gets only so many of the words
    short_seats: tuple[int, ...] = ()  # where those children sit
    capitals: bool = False  # they count, so monday is wrong for Monday

    @property
    def keys(self) -> Keys:
        return keys_for(self.words, capitals=self.capitals)

    def scored_words(self, seat: int | None) -> tuple[str, ...]:
        """Return the seat's share of the class's words."""
        return self.words[: self.short_count] if seat in self.short_seats else self.words

    def sentence_for(self, number: int) -> str:
        return self.sentences[number] if number < len(self.sentences) else ""


class Setup(Struct, frozen=True):
    options: Options
    seats: int  # those who share one tablet


class Turn(Struct, frozen=True, kw_only=True):
    """What a seat has done with the present word."""

    done: bool = False
    missed: bool = False
    peeks: int = 0  # Coached


class Seat(Struct, frozen=True, kw_only=True):
    turn: Turn = Turn()
    answers: int = 0
    last_was_right: bool = False  # Coached
    made: tuple[str, ...] = ()  # Coached
    misses: int = 0  # counted only in a placement
    last_number: int | None = None  # of the word at which a placement stopped


class State(Struct, frozen=True, kw_only=True):
    """A whole dictation at one moment."""

    setup: Setup
    seats: tuple[Seat, ...]
    number: int = -1  # of the present word, from 0
    over: bool = False

    def words_of(self, seat: int) -> tuple[str, ...]:
        """Return all the words that this seat is to be given, as far as is known."""
        options, last = self.setup.options, self.seats[seat].last_number
        words = options.scored_words(seat) + (options.own_words[seat] if options.own_words else ())
        return words if last is None else words[: last + 1]

    def word_for(self, seat: int) -> str:
        """Return the seat's present word, or "" if it has had them all."""
        words = self.words_of(seat)
        return words[self.number] if self.number < len(words) else ""

    @property
    def waiting(self) -> tuple[int, ...]:
        if self.over or self.number < 0:
            return ()
        seats = enumerate(self.seats)
        return tuple(index for index, seat in seats if not seat.turn.done and self.word_for(index))


def with_own_words(options: Options, spellers: Sequence[Speller]) -> Options:
    """Shorten some seats' lists, and add each seat's follow-ups.

    Those need recordings, since each child hears other words.
    """
    if options.short_count:
        seats = tuple(seat for seat, each in enumerate(spellers) if each.has_short_list)
        options = replace(options, short_seats=seats)
    if not (options.follow_ups and options.recorded):
        return options
    chosen = tuple(tuple(each.choose_words(options.follow_ups, options.words)) for each in spellers)
    return replace(options, own_words=chosen)


def set_up(options: Options, seats: int) -> Setup:
    """Return the set-up for a tablet. Raises ValueError for too few or too many seats or words."""
    if not 1 <= seats <= MAX_SEATS:
        raise ValueError(f"A dictation takes 1 to {MAX_SEATS} seats, not {seats}.")
    if not 1 <= len(options.words) <= MOST_WORDS:
        raise ValueError(f"A dictation takes 1 to {MOST_WORDS} words.")
    return Setup(options, seats)


def start(setup: Setup) -> State:
    """Return the state before the first word."""
    return State(setup=setup, seats=(Seat(),) * setup.seats)


def phase(state: State) -> Phase:
    """Return the present phase. Each word is one, with no timer."""
    played = max(state.number, 0)
    now = Round(length=0, left=0, played=played, is_last=True, together=True, seconds=None)
    if state.over:
        return Phase("over", PhaseKind.OVER, round=now)
    led = not state.setup.options.recorded
    return Phase(f"word-{state.number}", PhaseKind.PLAY, None, state.waiting, round=now, led=led)


def words_asked(state: State, seat: int) -> tuple[str, ...]:
    """Return the words that the seat's score is out of: those that were reached.

    In a check at their own pace, a child is set all of their list.
    """
    options = state.setup.options
    if options.recorded and not options.placement:
        return options.scored_words(seat)
    return state.words_of(seat)[: state.number + 1]


class _Move(Struct, frozen=True, tag_field="type"):
    seat: int


class Spell(_Move, frozen=True, tag="spell"):
    """Press Done. It is also the draft that is found when the teacher goes on."""

    letters: str = ""


class Skip(_Move, frozen=True, tag="skip"):
    pass


class Peek(_Move, frozen=True, tag="hint"):
    """Coached. It is always refused."""


Move = Spell | Skip | Peek


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class WordGiven(_Event, frozen=True, tag="word-given"):
    number: int


class Spelled(_Event, frozen=True, tag="spelled", kw_only=True):
    seat: int
    written: str  # a mask, if it was rude: see words.features.masking
    right: bool
    finished: bool  # by Done, or right when the teacher went on
    try_again: bool  # Coached


class Skipped(_Event, frozen=True, tag="skipped"):
    seat: int
    chosen: bool = False  # the child pressed Skip; otherwise the teacher went on


class Peeked(_Event, frozen=True, tag="peeked"):
    """Coached."""

    seat: int


class Ended(_Event, frozen=True, tag="ended"):
    pass


Event = WordGiven | Spelled | Skipped | Peeked | Ended
