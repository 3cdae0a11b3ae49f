"""The state of a game, and what follows from it: pods, scores and the phase.

It holds secrets, so pages get a view instead. A hand or a bag is a string of letters whose order
means nothing.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from games.engine.protocol import Phase, PhaseKind, Round
from games.peas.rules.options import Setup

VOWELS = "aeiou"
# In alphabetical order, some hands would spell a rude word, or one without its vowels. This order
# was found by a search over words/data/rude.txt. See tests/games/peas/test_hands.py.
_DISPLAY_ORDER = "eoumxywsgkcdftzjlqnbvprhai"
_RUDE_IN_THREES = "kx"  # in any order


class Stage(StrEnum):
    """Which part of a round the game is in."""

    READY = "ready"
    PASS = "pass"
    TALLY = "tally"
    OVER = "over"


class Fate(StrEnum):
    """Where the peas of a play are."""

    STANDING = "standing"  # on the pod, showing or covered
    RETURNED = "returned"  # back in the hand
    LOST = "lost"  # out of the game, without ever standing
    CLEARED = "cleared"  # out of the game, after a challenge


class ResultKind(StrEnum):
    """How a seat's latest play turned out."""

    MADE = "made"
    LOST = "lost"  # misspelled, said the referee or a challenge
    TRY_AGAIN = "try-again"
    CANT_GO = "cant-go"
    RETURNED = "returned"  # at the buzzer
    CORRECTED = "corrected"  # by the teacher


class Placement(Struct, frozen=True):
    """A whole word on a pod: capitals are the peas just laid, lower case was there already."""

    letters: str
    start: int = 0  # how many peas went in front

    @property
    def word(self) -> str:
        return self.letters.lower()

    @property
    def laid(self) -> tuple[int, ...]:
        return tuple(place for place, letter in enumerate(self.letters) if letter.isupper())

    @property
    def peas(self) -> str:
        return "".join(filter(str.isupper, self.letters)).lower()


class Play(Struct, frozen=True, kw_only=True):
    """A legal placement, rightly spelled or not."""

    seat: int
    pod: int
    pass_number: int
    placement: Placement
    beneath: str
    fate: Fate
    checked: bool  # the table has been told that it is a word
    challenger: int | None = None
    star: bool = False


class Result(Struct, frozen=True):
    """The outcome of a seat's latest play, which only that seat is told."""

    kind: ResultKind
    word: str
    pass_number: int


class Hint(Struct, frozen=True):
    """The word that a seat is being led to, and how many steps of it are revealed."""

    step: int
    placement: Placement | None  # None when no familiar word can be made


class Swap(Struct, frozen=True):
    """A lucky pea: the letter given up, and the letter received."""

    gave: str
    got: str


class Turn(Struct, frozen=True, kw_only=True):
    """What a seat has done in the present pass."""

    done: bool = False
    tried: bool = False
    aided: bool = False
    hint: Hint | None = None
    lucky_pea: Swap | None = None


class Seat(Struct, frozen=True, kw_only=True):
    """One player's peas and progress."""

    bag: str
    hand: str = ""
    turn: Turn = Turn()
    result: Result | None = None
    result_count: int = 0


class State(Struct, frozen=True, kw_only=True):
    """A whole game at one moment."""

    setup: Setup
    seats: tuple[Seat, ...]
    last_round: int
    stage: Stage = Stage.READY
    round: int = 0  # 0 until the first deal
    pass_number: int = 0  # 0 until the round's first pass
    ate_peas: int | None = None
    plays: tuple[Play, ...] = ()  # of this round, oldest first; the pods follow from them
    earlier_words: tuple[Play, ...] = ()  # the plays that stood in earlier rounds
    tallies: tuple[tuple[int, ...], ...] = ()  # each accepted round's points, by seat

    @property
    def waiting(self) -> tuple[int, ...]:
        if self.stage is not Stage.PASS:
            return ()
        return tuple(number for number, seat in enumerate(self.seats) if not seat.turn.done)

    @property
    def in_round(self) -> bool:
        """Return whether the pods can still change."""
        return self.stage in (Stage.PASS, Stage.TALLY)

    @property
    def words(self) -> tuple[Play, ...]:
        """Return every play of the game that stands, or stood to the end of its round."""
        return (*self.earlier_words, *(play for play in self.plays if play.fate is Fate.STANDING))

    def pod_held_by(self, seat: int) -> int:
        return (seat - self._seats_moved) % self.setup.seats

    def holder_of(self, pod: int) -> int:
        return (pod + self._seats_moved) % self.setup.seats

    @property
    def _seats_moved(self) -> int:
        # Between rounds every pod is home (P9).
        return self.pass_number - 1 if self.stage is Stage.PASS else 0


def start(setup: Setup) -> State:
    """Return the state before the first deal."""
    seats = (Seat(bag=setup.bag),) * setup.seats
    return State(setup=setup, seats=seats, last_round=setup.options.rounds)


def has_letters(peas: str, wanted: str) -> bool:
    """Return whether the peas include all of `wanted`, counting repeats."""
    return all(wanted.count(letter) <= peas.count(letter) for letter in wanted)


def without(peas: str, taken: str) -> str:
    """Return the peas, less one for each letter taken."""
    for letter in taken:
        peas = peas.replace(letter, "", 1)
    return peas


def sorted_letters(*peas: str) -> str:
    return "".join(sorted("".join(peas)))


def safe_to_add(peas: str, hand: str) -> str:
    """Return the peas that can all join the hand without its showing a rude word."""
    for letter in _RUDE_IN_THREES:
        too_many = (peas + hand).count(letter) - 2
        peas = without(peas, letter * too_many)
    return peas


def in_display_order(peas: str) -> tuple[str, ...]:
    """Sort a hand for display, in an order that never spells a rude word."""
    return tuple(sorted(peas, key=_DISPLAY_ORDER.index))


@dataclass(frozen=True)
class Pod:
    """The words that stand on a pod, worked out from the round's plays."""

    ladder: tuple[Play, ...]  # the words that stand on it, the first word first
    stacks: tuple[tuple[int, ...], ...]  # for each place, the rungs with a pea there, top first

    @property
    def word(self) -> str:
        return self.ladder[-1].placement.word if self.ladder else ""

    def places_showing(self, rung: int) -> tuple[int, ...]:
        """Return the places where a rung's peas are still on top."""
        return tuple(place for place, stack in enumerate(self.stacks) if stack[0] == rung)


def pod_at(state: State, index: int) -> Pod:
    """Return the pod that belongs to seat `index`."""
    standing = (play for play in state.plays if play.fate is Fate.STANDING)
    return pod_of(tuple(play for play in standing if play.pod == index))


@lru_cache(maxsize=1024)
def pod_of(ladder: tuple[Play, ...]) -> Pod:
    """Stack a pod's plays, the first word first."""
    stacks: list[tuple[int, ...]] = []
    for rung, play in enumerate(ladder):
        placement = play.placement
        behind = len(placement.letters) - placement.start - len(stacks)
        stacks = [()] * placement.start + stacks + [()] * behind
        for place in placement.laid:
            stacks[place] = (rung, *stacks[place])
    return Pod(ladder, tuple(stacks))


def pod_in_front_of(state: State, seat: int) -> Pod:
    """Return the pod that a seat is holding in this pass."""
    return pod_at(state, state.pod_held_by(seat))


def last_built_play(state: State, pod: int) -> int | None:
    """Return the number of the last play that stood on a pod, even if it was cleared since."""
    for number in reversed(range(len(state.plays))):
        play = state.plays[number]
        if play.pod == pod and play.fate in (Fate.STANDING, Fate.CLEARED):
            return number
    return None


def tally(state: State) -> tuple[int, ...]:
    """Return this round's points by seat: one for each pea that shows (P10)."""
    points = [0] * state.setup.seats
    for index in range(state.setup.seats):
        pod = pod_at(state, index)
        for stack in pod.stacks:
            points[pod.ladder[stack[0]].seat] += 1
    return tuple(points)


def scores(state: State) -> tuple[int, ...]:
    """Return each seat's total, including the round in progress."""
    rounds = (*state.tallies, tally(state)) if state.in_round else state.tallies
    return tuple(sum(points[seat] for points in rounds) for seat in range(state.setup.seats))


def phase(state: State) -> Phase:
    """Return the present pass or break, with its timer and the seats that it waits for."""
    options = state.setup.options
    break_seconds = state.setup.break_seconds if options.auto_next else None
    now = _round(state)
    match state.stage:
        case Stage.READY if state.round == 0:
            return Phase("new", PhaseKind.BREAK)
        case Stage.READY:
            return Phase("ready", PhaseKind.BREAK, break_seconds, round=now)
        case Stage.PASS:
            key = f"round-{state.round}-pass-{state.pass_number}"
            return Phase(key, PhaseKind.PLAY, options.seconds, state.waiting, round=now)
        case Stage.TALLY:
            return Phase(f"round-{state.round}-tally", PhaseKind.BREAK, break_seconds, round=now)
        case Stage.OVER:
            return Phase("over", PhaseKind.OVER, round=now)


def _round(state: State) -> Round:
    passes = state.setup.seats
    over = state.pass_number - 1 if state.stage is Stage.PASS else state.pass_number
    return Round(
        length=passes,
        left=passes - over,
        played=max(state.round - 1, 0) * passes + over,
        is_last=state.round >= state.last_round,
        together=True,
        seconds=state.setup.options.seconds,
        break_seconds=state.setup.break_seconds,
    )
