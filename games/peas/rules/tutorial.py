"""The tutorial of Pea Pods: make a word, cover a letter, add a letter, count."""

from games.engine.narration import Prompt
from games.engine.tutorial import LEARNER, Tutorial, TutorialStep
from games.peas.rules.events import Dealt, Event, PassBegan
from games.peas.rules.moves import (
    Build,
    FirstWordCovered,
    LastBuilderCovered,
    Move,
    WholeWordCovered,
)
from games.peas.rules.narration import COUNT, TAP_A_PLACE
from games.peas.rules.options import Checking, Options, Setup, set_up

Step = TutorialStep[Move]

MAKE_CAT = Prompt("Make the word cat. Tap the pea that glows.", "tap-pea")
COVER_A_LETTER = Prompt("A new pod! Cover a letter to make big. Tap the pea that glows.", "pass")
ADD_A_LETTER = Prompt("You can add a pea, too. Make stop.", "tap-place")
NEXT_PEA = Prompt("Tap the pea that glows.", "tap-pea")
TAP_DONE = Prompt("Tap Done when your word is ready.", "check")

KEEP_A_LETTER = Prompt(WholeWordCovered.reason, "pod")
KEEP_THE_LAST_PLAYERS = Prompt(LastBuilderCovered.reason, "pod")
KEEP_THE_FIRST_WORDS = Prompt(FirstWordCovered.reason, "pod")

ONE_TRY = Prompt("You get one try. If it is not a word, you lose those peas.", "book")
MORE_TRIES = Prompt("If it is not a word, you can try again.", "book")
FLAGS = Prompt("In the game, tap a flag if you think a word is not real.", "flag")
_WHO_CHECKS = {Checking.REFEREE: ONE_TRY, Checking.COACH: MORE_TRIES, Checking.CHALLENGE: FLAGS}


def tutorial_for(options: Options) -> Tutorial[Setup, Move, Event]:
    """Return the tutorial that teaches these options' checking and covering."""
    taught = Options(
        checking=options.checking, strict_covering=options.strict_covering, seconds=None, rounds=1
    )
    # These are told over the third pod, where the last player has laid an o on "tip".
    what_must_show = (
        [Step.telling(KEEP_THE_LAST_PLAYERS, "o"), Step.telling(KEEP_THE_FIRST_WORDS, "t p")]
        if options.strict_covering
        else [Step.telling(KEEP_A_LETTER)]
    )
    return Tutorial(
        setup=set_up(taught, seats=3),
        opening=(Dealt(("abcemnostu", "aehilnoptu", "adeghioprt")), PassBegan(1)),
        steps=(
            _building(MAKE_CAT, Build(LEARNER, "CAT"), Build(1, "TIP"), Build(2, "PIG")),
            Step.telling(_WHO_CHECKS[options.checking]),
            _building(
                COVER_A_LETTER,
                Build(LEARNER, "Big", beneath="pig"),
                Build(1, "Hat", beneath="cat"),
                Build(2, "tOp", beneath="tip"),
            ),
            *what_must_show,
            _building(
                ADD_A_LETTER,
                Build(LEARNER, "Stop", start=1, beneath="top"),
                Build(1, "bUg", beneath="big"),
                Build(2, "That", start=1, beneath="hat"),
            ),
            Step.telling(COUNT),
        ),
    )


def _building(opening: Prompt, move: Build, *others: Build) -> Step:
    """Return the step that lays a word: each pea, then its place, and at last Done."""
    taps: list[Prompt] = []
    for place, letter in enumerate(move.letters, -move.start):
        if letter.isupper():
            pea = letter.lower()
            taps.append((NEXT_PEA if taps else opening).pointing(f"pea:{pea}", detail=pea))
            taps.append(TAP_A_PLACE.pointing(f"place:{place}"))
    return Step((*taps, TAP_DONE.pointing("done")), move, others=others)
