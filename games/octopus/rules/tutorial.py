"""The tutorial of Octopus Blends: spin, swim to a tip, make two words, put a blend back."""

from games.engine.narration import Prompt
from games.engine.tutorial import LEARNER, Tutorial, TutorialStep
from games.octopus.rules.events import Dealt, Event
from games.octopus.rules.moves import Go, Join, Move, PutBack, Spin
from games.octopus.rules.narration import SPIN
from games.octopus.rules.options import Options, Setup, set_up

SWIM = Prompt("Blends wait at the tips. Swim to the crown!", "footsteps")
MAKE_FROG = Prompt("Tap a blend, then an ending. Make frog.", "join")
MAKE_STICK = Prompt("Now make stick.", "join")
PUT_IT_BACK = Prompt("This blend makes no word. Put it back.", "put-back")
POINTS = Prompt("Each word is a point. Make as many as you can!", "trophy")

_TIPS = (
    *(("fr", "st", "tw"), ("bl", "cr", "sn"), ("cl", "dr", "sp"), ("fl", "gr", "sk")),
    *(("gl", "tr", "sm"), ("pl", "br", "sw"), ("sl", "pr", "sc"), ("fl", "sl", "st")),
)

TUTORIAL: Tutorial[Setup, Move, Event] = Tutorial(
    setup=set_up(Options(seconds=None, taking=False, penalty=False), seats=2),
    opening=(Dealt(LEARNER, _TIPS, (("og", "ick", "ap"), ("ab", "ing", "um")), ("ip", "ash")),),
    seed="16",
    steps=(
        TutorialStep(SPIN, Spin(LEARNER)),
        TutorialStep(SWIM.pointing("space:0.6"), Go(LEARNER, "0.6")),
        TutorialStep(MAKE_FROG.pointing("blend:fr", "ending:og"), Join(LEARNER, "fr", "og")),
        TutorialStep(MAKE_STICK.pointing("blend:st", "ending:ick"), Join(LEARNER, "st", "ick")),
        TutorialStep(PUT_IT_BACK.pointing("put-back"), PutBack(LEARNER), exact=False),
        TutorialStep(POINTS),
    ),
)
