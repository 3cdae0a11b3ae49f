"""A first turn of Octopus Blends: spin, swim to a tip, make two words, put a blend back."""

from games.engine.narration import Prompt
from games.engine.tutorial import LEARNER, Guide, GuideStep
from games.octopus.rules.events import Dealt
from games.octopus.rules.moves import Go, Join, PutBack, Spin
from games.octopus.rules.narration import SPIN
from games.octopus.rules.setup import Options, set_up

SWIM = Prompt("Blends wait at the tips. Swim to the crown!", "footsteps")
MAKE_FROG = Prompt("Tap a blend, then an ending. Make frog.", "join")
MAKE_STICK = Prompt("Now make stick.", "join")
PUT_IT_BACK = Prompt("This blend makes no word. Put it back.", "put-back")
POINTS = Prompt("Each word is a point. Make as many as you can!", "trophy")

_TIPS = (
    *(("fr", "st", "tw"), ("bl", "cr", "sn"), ("cl", "dr", "sp"), ("fl", "gr", "sk")),
    *(("gl", "tr", "sm"), ("pl", "br", "sw"), ("sl", "pr", "sc"), ("fl", "sl", "st")),
)

GUIDE = Guide(
    setup=set_up(Options(seconds=None, taking=False, penalty=False), seats=2),
    opening=(Dealt(LEARNER, _TIPS, (("og", "ick", "ap"), ("ab", "ing", "um")), ("ip", "ash")),),
    seed="16",
    steps=(
        GuideStep(SPIN, Spin(LEARNER)),
        GuideStep(SWIM.pointing("space:0.6"), Go(LEARNER, "0.6")),
        GuideStep(MAKE_FROG.pointing("blend:fr", "ending:og"), Join(LEARNER, "fr", "og")),
        GuideStep(MAKE_STICK.pointing("blend:st", "ending:ick"), Join(LEARNER, "st", "ick")),
        GuideStep(PUT_IT_BACK.pointing("put-back"), PutBack(LEARNER), exact=False),
        GuideStep(POINTS),
    ),
)
