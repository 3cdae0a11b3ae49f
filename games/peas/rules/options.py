"""The teacher's options, their menu, and the set-up that a game stores."""

from collections import Counter
from enum import StrEnum

from msgspec import Struct

from games.engine.options import Setting, timer_choices
from games.engine.protocol import MAX_SEATS, MIN_SEATS
from games.engine.taught_words import TaughtWords

BAG = "aaaabccddeeeeefghhiiikllmnnooopprrssstttuuvwy"
RARE_PEAS = "jqxzz"  # only in a tailored game
HAND_SIZE = 10
POD_SIZE = 10
SHORTEST_WORD = 2
BREAK_SECONDS = 20
# A round can use up a whole hand, so any later round may be dealt short.
MOST_FULL_ROUNDS = len(BAG) // HAND_SIZE
Weights = tuple[tuple[str, float], ...]  # skills or patterns, each with its weight


class Checking(StrEnum):
    """Who checks spelling."""

    REFEREE = "referee"  # the dictionary judges at Done, and a misspelling's peas are lost
    CHALLENGE = "challenge"  # nobody judges until an opponent asks
    COACH = "coach"  # a misspelling comes back for another attempt


class Options(Struct, frozen=True, kw_only=True):
    """What the teacher chooses. The defaults are the printed rules."""

    checking: Checking = Checking.REFEREE
    seconds: int | None = 30
    rounds: int = 3
    strict_covering: bool = True  # all of P8, or only its first sentence
    lucky_pea: bool = False
    auto_next: bool = False  # P20
    words: tuple[str, ...] = ()  # star words, which the hands are dealt for
    skills: Weights = ()  # their words are star words too
    skills_by_seat: tuple[Weights, ...] = ()  # a seat with none is dealt for all of `skills`
    taught: TaughtWords | None = None  # if set, the game offers no other word

    @property
    def is_tailored(self) -> bool:
        return bool(self.words or self.skills)


PRINTED = Options()
GENTLE = Options(checking=Checking.COACH, seconds=60, strict_covering=False, lucky_pea=True)


class Setup(Struct, frozen=True, kw_only=True):
    """One game's options and sizes. It copies the constants, so old games replay if they change."""

    options: Options
    seats: int
    bag: str
    hand_size: int
    pod_size: int
    shortest_word: int
    break_seconds: int


def set_up(options: Options, seats: int) -> Setup:
    """Return the set-up for a table. Raises ValueError if it cannot be played."""
    if not MIN_SEATS <= seats <= MAX_SEATS:
        raise ValueError(f"Pea Pods takes {MIN_SEATS} to {MAX_SEATS} seats, not {seats}.")
    if options.rounds < 1:
        raise ValueError("A game needs at least one round.")
    return Setup(
        options=options,
        seats=seats,
        bag=_tailored_bag(options) if options.is_tailored else BAG,
        hand_size=HAND_SIZE,
        pod_size=POD_SIZE,
        shortest_word=SHORTEST_WORD,
        break_seconds=BREAK_SECONDS,
    )


def _tailored_bag(options: Options) -> str:
    """Return a bag with enough peas for any two star words in every round."""
    peas = Counter(BAG + RARE_PEAS)
    for word in options.words:
        peas |= Counter(word)
    return "".join(sorted(peas.elements())) * 2 * options.rounds


MENU = (
    Setting(
        "checking",
        "Who checks spelling",
        {
            Checking.REFEREE: "Referee: one try, and a misspelled word loses its letters",
            Checking.COACH: "Coach: a misspelled word comes back for another try",
            Checking.CHALLENGE: "Challenge: the players check each other’s words",
        },
    ),
    Setting("seconds", "Time for each word", timer_choices(10, 20, 30, 45, 60, 90, 120)),
    Setting("rounds", "Rounds", {count: str(count) for count in range(1, MOST_FULL_ROUNDS + 1)}),
    Setting(
        "strict_covering",
        "How much of the old word must stay",
        {
            True: "A letter from the last player, and one from the first word",
            False: "Any one letter (cat → bat → hat is fine)",
        },
    ),
    Setting(
        "lucky_pea",
        "When a child’s letters make no word",
        {True: "Swap one for a letter that helps", False: "Leave them as they are"},
    ),
    Setting(
        "auto_next",
        "After each round",
        {False: "Wait for me to go on", True: f"Go on by itself after {BREAK_SECONDS} seconds"},
    ),
)
