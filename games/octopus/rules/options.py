"""The teacher's options, their menu, the printed pieces, and the set-up that a game stores."""

from msgspec import Struct

from games.engine.options import Setting, timer_choices
from games.engine.protocol import MAX_SEATS, MIN_SEATS
from games.engine.taught_words import TaughtWords
from games.octopus.rules.board import Board

TAKE_A_BLEND = "blend"
PICK_AN_ENDING = "ending"
Face = int | str  # a number of spaces, TAKE_A_BLEND or PICK_AN_ENDING
_SHOWN_FIRST = "rkt"  # from the right; the other cards follow in alphabetical order


class Options(Struct, frozen=True):
    """What the teacher chooses. The defaults are the printed rules."""

    short: bool = False  # O16
    seconds: int | None = 60  # for a whole turn
    taking: bool = True  # O20; without it, "take a blend" means "spin again"
    penalty: bool = True  # O20
    blends: tuple[str, ...] = ()  # a deck of the teacher's own; empty for the printed cards
    endings: tuple[str, ...] = ()
    words: tuple[str, ...] = ()  # those of a week or a list that the cards make
    taught: TaughtWords | None = None  # if set, the game offers no other word

    @property
    def has_single_consonants(self) -> bool:
        return any(len(card) == 1 for card in self.blends)

    @property
    def card_name(self) -> str:
        """What screens call a card that starts a word. Code calls every one a blend."""
        return "beginning" if self.has_single_consonants else "blend"

    @property
    def words_in_deck(self) -> list[str]:
        """Those of `words` that the cards still make, after a teacher has edited them."""
        return [
            word
            for word in self.words
            if any(word[:cut] in self.blends and word[cut:] in self.endings for cut in (1, 2, 3))
        ]

    def in_display_order(self, cards: tuple[str, ...]) -> tuple[str, ...]:
        """Sort cards that lie side by side, so that single consonants spell nothing rude."""
        if not self.has_single_consonants:
            return cards
        return tuple(sorted(cards, key=lambda card: (-_SHOWN_FIRST.find(card[0]), card)))

    def may_offer(self, word: str) -> bool:
        return self.taught is None or self.taught.allows(word)


class Setup(Struct, frozen=True):
    """One game's options and pieces.

    It copies the constants, so old games replay if they change.
    """

    options: Options
    seats: int
    blends: tuple[str, ...]  # those that the tips have no room for stay in the box
    blends_per_tip: int
    endings: tuple[str, ...]
    endings_per_seat: int
    board: Board
    spinner: tuple[Face, ...]


PRINTED = Options()
GENTLE = Options(taking=False, penalty=False)

BLENDS = (
    *("bl", "cl", "fl", "gl", "pl", "sl"),
    *("br", "cr", "dr", "fr", "gr", "pr", "tr"),
    *("sc", "sk", "sm", "sn", "sp", "st", "sw", "tw"),
)
SECOND_COPIES = ("sl", "st", "fl")
ENDINGS = (
    *("ab", "ack", "am", "amp", "an", "ap", "ash"),
    *("ick", "ill", "im", "in", "ing", "ink", "ip"),
    *("ock", "og", "op", "ot", "uff", "ug", "um"),
    *("eet", "ade", "ice"),
)
SPINNER: tuple[Face, ...] = (1, 2, 3, TAKE_A_BLEND, 4, 5, 6, PICK_AN_ENDING)
BOARD = Board(
    tentacles=8,
    length=6,
    slides=(("0.3", "1.3"), ("2.3", "3.3"), ("4.3", "5.3"), ("6.3", "7.3")),
    ending_spaces=("0.2", "2.2", "4.2", "6.2"),
    treasures=(
        *(("1.2", 4), ("3.2", 6), ("5.2", 0), ("7.2", 2)),
        *(("0.4", 3), ("2.4", 5), ("4.4", 7), ("6.4", 1)),
    ),
)


def set_up(options: Options, seats: int) -> Setup:
    """Return the set-up for a table. Raises ValueError for a wrong number of seats."""
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise ValueError(f"Octopus Blends takes {MIN_SEATS} to {MAX_SEATS} players, not {seats}.")
    return Setup(
        options=options,
        seats=seats,
        blends=options.blends or (BLENDS if options.short else BLENDS + SECOND_COPIES),
        blends_per_tip=2 if options.short else 3,
        endings=options.endings or ENDINGS,
        endings_per_seat=3,
        board=BOARD,
        spinner=SPINNER,
    )


MENU = (
    Setting(
        "short",
        "Length of the game",
        {False: "Full: 24 cards to collect", True: "Short: 16 cards to collect"},
    ),
    Setting("seconds", "Time for a turn", timer_choices(10, 20, 30, 45, 60, 90, 120)),
    Setting("taking", "Taking a card from another player", {True: "Allowed", False: "Not allowed"}),
    Setting(
        "penalty",
        "An ending card with no word at the end",
        {True: "Loses a point", False: "Loses nothing"},
    ),
)
