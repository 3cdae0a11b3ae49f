"""The events of Octopus Blends, with outcomes. They are stored: never rename a tag or field."""

from msgspec import Struct

from games.octopus.rules.board import Path
from games.octopus.rules.options import Face
from games.octopus.rules.state import Finish, Hint, NewsKind, Place, Step


class _Event(Struct, frozen=True, tag_field="type"):
    pass


class Dealt(_Event, frozen=True, tag="dealt"):
    first_seat: int
    tips: tuple[tuple[str, ...], ...]
    endings: tuple[tuple[str, ...], ...]  # for each seat
    chest: tuple[str, ...]


class Spun(_Event, frozen=True, tag="spun"):
    seat: int
    face: int
    spin: Face
    step: Step  # what the mover does next


class Moved(_Event, frozen=True, tag="moved"):
    seat: int
    path: Path  # the last is the space landed on


class TreasureFound(_Event, frozen=True, tag="treasure-found"):
    seat: int
    tip: int


class PickedUp(_Event, frozen=True, tag="picked-up"):
    seat: int
    tip: int
    blends: tuple[str, ...]
    last_blend: bool


class WentHome(_Event, frozen=True, tag="went-home"):
    seat: int


class Took(_Event, frozen=True, tag="took"):
    seat: int
    place: Place
    blend: str


class WordMade(_Event, frozen=True, tag="word-made"):
    seat: int
    blend: str
    card: int


class WordMissed(_Event, frozen=True, tag="word-missed"):
    seat: int
    blend: str
    card: int
    back: tuple[str, ...]


class WordAccepted(_Event, frozen=True, tag="word-accepted"):
    """The teacher turned a miss into a word."""

    seat: int
    blend: str
    card: int
    from_tip: int | None  # None if the blend was still in hand


class _LetGo(_Event, frozen=True):
    """The mover chose not to use a blend."""

    seat: int
    blend: str
    fitted: str  # an ending of theirs with which it made a familiar word, or ""


class LaidAtTip(_LetGo, frozen=True, tag="laid-at-tip"):
    tip: int


class GaveBack(_LetGo, frozen=True, tag="gave-back"):
    pass


class SetAside(_LetGo, frozen=True, tag="set-aside"):
    pass


class HandReturned(_Event, frozen=True, tag="hand-returned"):
    """The turn was cut short, and the cards in hand went back where they lay."""

    seat: int


class EndingGained(_Event, frozen=True, tag="ending-gained"):
    seat: int
    ending: str
    chosen: bool  # or else it was the chest's top card


class Hinted(_Event, frozen=True, tag="hinted"):
    seat: int
    hint: Hint


class Announced(_Event, frozen=True, tag="announced"):
    """Nothing moved, and the table is told why."""

    seat: int
    kind: NewsKind
    tip: int | None = None


class TurnPassed(_Event, frozen=True, tag="turn-passed"):
    to: int


class LastRoundCalled(_Event, frozen=True, tag="last-round-called"):
    pass


class Ended(_Event, frozen=True, tag="ended"):
    finish: Finish


Event = (
    Dealt
    | Spun
    | Moved
    | TreasureFound
    | PickedUp
    | WentHome
    | Took
    | WordMade
    | WordMissed
    | WordAccepted
    | LaidAtTip
    | GaveBack
    | SetAside
    | HandReturned
    | EndingGained
    | Hinted
    | Announced
    | TurnPassed
    | LastRoundCalled
    | Ended
)
