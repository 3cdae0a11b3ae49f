"""The state of a game, its scores and its phase. It holds secrets, so pages get a view."""

from enum import StrEnum

from msgspec import Struct

from games.engine.protocol import Phase, PhaseKind, Round
from games.octopus.rules.board import HEAD, Path, routes
from games.octopus.rules.options import Face, Setup


class Step(StrEnum):
    """What the mover must do next."""

    DEAL = "deal"  # only before Begin
    SPIN = "spin"
    MOVE = "move"
    JOIN = "join"
    TAKE = "take"
    PICK = "pick"
    OVER = "over"


class Finish(StrEnum):
    """Why the game ended."""

    BOARD_EMPTY = "board-empty"
    NOTHING_FITS = "nothing-fits"
    LAST_ROUND = "last-round"
    STOPPED = "stopped"


class NewsKind(StrEnum):
    """What a piece of news is about. Each is noted with the fields of `News` that it fills."""

    SPUN = "spun"  # spin
    SPIN_AGAIN = "spin-again"
    TREASURE = "treasure"  # tip
    EMPTY_TIP = "empty-tip"  # tip
    MADE_WORD = "made-word"  # blend, ending
    DREW_ENDING = "drew-ending"  # ending
    PICKED_ENDING = "picked-ending"  # ending
    CHEST_EMPTY = "chest-empty"
    TOOK_BLEND = "took-blend"  # blend, owner
    GAVE_BACK = "gave-back"  # blend, owner
    NOTHING_TO_TAKE = "nothing-to-take"
    SET_ASIDE = "set-aside"  # blend
    TIME_RAN_OUT = "time-ran-out"


class News(Struct, frozen=True, omit_defaults=True):
    """Something that the whole table may be told. A mistake is never news."""

    kind: NewsKind
    turn: int
    seat: int
    spin: Face | None = None
    tip: int | None = None
    owner: int | None = None
    blend: str = ""
    ending: str = ""

    @property
    def word(self) -> str:
        return self.blend + self.ending


class Hint(Struct, frozen=True, omit_defaults=True):
    """A hint, holding no more than its level reveals.

    With blends in hand, level 1 has the ending, 2 adds the blend and 3 the word. Any other hint
    has one level: a space, an ending to pick, or the owner, ending and blend to take.
    """

    level: int = 1
    more: bool = False  # asking again would tell more
    nothing_fits: bool = False
    space: str = ""
    owner: int | None = None
    ending: str = ""
    blend: str = ""
    word: str = ""


class Card(Struct, frozen=True):
    """An ending card, with the blends stacked on it."""

    ending: str
    blends: tuple[str, ...] = ()  # from the bottom up
    back: tuple[str, ...] | None = None  # None until a wrong attempt turns the card over (O18)


class Miss(Struct, frozen=True):
    """A wrong attempt that the teacher could still accept."""

    turn: int
    blend: str
    card: int


class LastAttempt(Struct, frozen=True):
    """A seat's latest join, right or wrong."""

    count: int  # of this seat's attempts, so that a page reacts to each one once
    turn: int
    blend: str
    ending: str
    right: bool

    @property
    def word(self) -> str:
        return self.blend + self.ending


class Player(Struct, frozen=True):
    space: str = HEAD
    cards: tuple[Card, ...] = ()  # only ever added to, so events name a card by its index
    misses: tuple[Miss, ...] = ()
    last_try: LastAttempt | None = None


class Place(Struct, frozen=True):
    """Where a blend lies on a player's card."""

    owner: int
    card: int
    depth: int


class Turn(Struct, frozen=True):
    """The turn in progress: whose it is, its step, and the blends in hand."""

    number: int = 0
    seat: int = 0
    step: Step = Step.DEAL
    hand: tuple[str, ...] = ()
    from_tip: int | None = None
    taken_from: Place | None = None
    last_blend: bool = False  # O14
    tried_wrongly: tuple[str, ...] = ()  # blends
    hint: Hint | None = None
    hinted: bool = False


class Movement(Struct, frozen=True):
    """A marker's latest path, for a page to animate."""

    count: int  # of the game's movements, so that a page shows each one once
    seat: int
    path: Path  # starts where the marker stood, and leaves out the spaces that it jumped


class State(Struct, frozen=True):
    """A whole game at one moment."""

    setup: Setup
    players: tuple[Player, ...]
    tips: tuple[tuple[str, ...], ...]
    chest: tuple[str, ...] = ()  # from the top down
    set_aside: tuple[str, ...] = ()
    first_seat: int = 0
    turn: Turn = Turn()
    face: int | None = None  # the index of the spinner's part last spun
    spins: int = 0
    movement: Movement | None = None
    news: tuple[News, ...] = ()  # of this turn and the one before
    last_round: bool = False
    finish: Finish | None = None

    @property
    def mover(self) -> Player:
        return self.players[self.turn.seat]

    @property
    def on_board(self) -> tuple[str, ...]:
        return tuple(blend for tip in self.tips for blend in tip)

    def routes(self, spin: int) -> dict[str, Path]:
        occupied = {player.space for player in self.players}
        return routes(self.setup.board, self.mover.space, spin, occupied)

    def reachable(self) -> dict[str, Path]:
        """Return the spaces that the mover may go to now, each with its path."""
        if self.turn.step is not Step.MOVE or self.face is None:
            return {}
        return self.routes(int(self.setup.spinner[self.face]))

    def takable(self) -> list[tuple[Place, str, str]]:
        """List each blend of the mover's opponents, with its place and its ending (O12)."""
        return [
            (Place(owner, index, depth), blend, card.ending)
            for owner, player in enumerate(self.players)
            if owner != self.turn.seat
            for index, card in enumerate(player.cards)
            for depth, blend in enumerate(card.blends)
        ]


def start(setup: Setup) -> State:
    """Return the state before the deal."""
    return State(setup, players=(Player(),) * setup.seats, tips=((),) * setup.board.tentacles)


def scores(state: State) -> tuple[int, ...]:
    """Return a point for each word, less one for each unused ending if that costs (O15, O20)."""
    bare = -1 if state.setup.options.penalty else 0
    return tuple(sum(len(card.blends) or bare for card in player.cards) for player in state.players)


def phase(state: State) -> Phase:
    """Return the present phase. A whole turn is one phase, with one timer (O19)."""
    turn, seats, seconds = state.turn, state.setup.seats, state.setup.options.seconds
    if turn.step is Step.DEAL:
        return Phase("deal", PhaseKind.PLAY)
    now = Round(
        length=seats,
        left=seats - (turn.seat - state.first_seat) % seats,
        played=max(turn.number - 1, 0),
        is_last=state.last_round,
        together=False,
        seconds=seconds,
    )
    if turn.step is Step.OVER:
        return Phase("over", PhaseKind.OVER, round=now)
    return Phase(f"turn-{turn.number}", PhaseKind.PLAY, seconds, (turn.seat,), round=now)
