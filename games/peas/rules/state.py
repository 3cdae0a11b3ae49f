"""A game at one moment. It holds secrets, so pages get a view instead."""

from enum import StrEnum

from msgspec import Struct

from games.peas.rules.options import Setup


class Stage(StrEnum):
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
    kind: ResultKind
    word: str
    pass_number: int


class Hint(Struct, frozen=True):
    step: int
    placement: Placement | None  # None when no familiar word can be made


class Swap(Struct, frozen=True):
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
    bag: str
    hand: str = ""
    turn: Turn = Turn()
    result: Result | None = None
    result_count: int = 0


class State(Struct, frozen=True, kw_only=True):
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
        """Whether the pods can still change."""
        return self.stage in (Stage.PASS, Stage.TALLY)

    @property
    def words(self) -> tuple[Play, ...]:
        """Every play of the game that stands or stood to the end of its round."""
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
    seats = (Seat(bag=setup.bag),) * setup.seats
    return State(setup=setup, seats=seats, last_round=setup.options.rounds)
