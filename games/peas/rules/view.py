"""What a page may show: no bag, no untold verdict, no other seat's hand, hint or mistake."""

from dataclasses import dataclass

from games.peas.rules.options import Checking
from games.peas.rules.state import ResultKind, Stage, Swap


@dataclass(frozen=True)
class PeaView:
    letter: str
    owner: int


@dataclass(frozen=True)
class PlaceView:
    letter: str
    owner: int
    covered: tuple[PeaView, ...]  # the nearest first


@dataclass(frozen=True)
class RungView:
    """A word that stood on a pod."""

    word: str
    seat: int
    start: int  # how many peas went in front
    indent: int  # where it begins under the pod's present word, to line the ladder up
    changed: tuple[int, ...]  # the places in `word` of the peas that this seat laid
    checked: bool


@dataclass(frozen=True)
class ChallengeView:
    challenger: int
    builder: int
    upheld: bool  # the word stands; otherwise its peas were cleared
    word: str  # empty when cleared


@dataclass(frozen=True)
class PodView:
    index: int  # also the seat that owns it
    holder: int
    word: str
    places: tuple[PlaceView, ...]
    checked: bool  # known to be a word
    builder: int | None  # who laid the top word
    can_challenge: bool
    challenge: ChallengeView | None  # of the newest word challenged in this round
    ladder: tuple[RungView, ...]  # the first word first


@dataclass(frozen=True)
class SeatView:
    """What the whole room knows of a seat."""

    index: int
    done: bool
    tally: int  # this round's peas showing
    total: int  # including this round
    winner: bool


@dataclass(frozen=True)
class WordView:
    word: str
    seat: int
    checked: bool
    star: bool = False  # only once it is checked


@dataclass(frozen=True)
class ResultView:
    kind: ResultKind
    word: str  # as written; empty if there was none to judge
    count: int  # grows with each of this seat's results, all game long
    this_pass: bool  # False once the pods have moved on


@dataclass(frozen=True)
class HintView:
    step: int
    found: bool  # False: no familiar word can be made
    places: tuple[int, ...] = ()  # from step 1; 0 is the pod's first letter, -1 is in front
    peas: tuple[str, ...] = ()  # from step 2, in the order of the hand
    word: str = ""  # at step 3


@dataclass(frozen=True)
class OwnView:
    """What only this seat sees."""

    seat: int
    hand: tuple[str, ...]
    pod: PodView
    done: bool
    result: ResultView | None
    hint: HintView | None
    lucky_pea: Swap | None
    written: tuple[str, ...]  # in this round, right or wrong
    words: tuple[WordView, ...]


@dataclass(frozen=True)
class TableView:
    stage: Stage
    round: int
    rounds: int
    pass_number: int  # 0 before the first pass
    passes: int
    is_last_round: bool
    checking: Checking
    strict_covering: bool
    pod_size: int
    ate_peas: int | None  # who turned the timer over
    pods: tuple[PodView, ...]
    seats: tuple[SeatView, ...]
    winners: tuple[int, ...]  # once the game is over
    words: tuple[WordView, ...]  # once the game is over: every checked word, once a seat
    me: OwnView | None
