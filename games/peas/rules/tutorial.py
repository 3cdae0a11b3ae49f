"""The tutorial of Pea Pods: make a word, cover a letter, add a letter, count."""

from games.engine.narration import Prompt
from games.engine.tutorial import LEARNER, Tutorial, TutorialStep
from games.peas.rules.events import Dealt, Event, PassBegan
from games.peas.rules.moves import Build, Move
from games.peas.rules.narration import COUNT
from games.peas.rules.options import Checking, Options, Setup, set_up

MAKE_CAT = Prompt("Make the word cat. Tap a pea, then a place. Then tap Done.", "tap-pea")
COVER_A_LETTER = Prompt("Here is a new pod! Cover the first letter to make big.", "pass")
ADD_A_LETTER = Prompt("You can add a pea, too. Make stop.", "tap-place")

TUTORIAL: Tutorial[Setup, Move, Event] = Tutorial(
    setup=set_up(Options(checking=Checking.COACH, seconds=None, rounds=1), seats=3),
    opening=(Dealt(("abcemnostu", "aehilnoptu", "adeghioprt")), PassBegan(1)),
    steps=(
        TutorialStep(
            MAKE_CAT.pointing("pea:c", "pea:a", "pea:t", "place:0", "place:1", "place:2"),
            Build(LEARNER, "CAT"),
            others=(Build(1, "TIP"), Build(2, "PIG")),
        ),
        TutorialStep(
            COVER_A_LETTER.pointing("pea:b", "place:0"),
            Build(LEARNER, "Big", beneath="pig"),
            others=(Build(1, "Hat", beneath="cat"), Build(2, "tOp", beneath="tip")),
        ),
        TutorialStep(
            ADD_A_LETTER.pointing("pea:s", "place:-1"),
            Build(LEARNER, "Stop", start=1, beneath="top"),
            others=(Build(1, "bUg", beneath="big"), Build(2, "That", start=1, beneath="hat")),
        ),
        TutorialStep(COUNT),
    ),
)
