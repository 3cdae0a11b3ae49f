"""The tutorial of Octopus Blends: spin, swim to a tip, make two words, put a blend back."""

from games.engine.narration import Prompt
from games.engine.tutorial import LEARNER, Tutorial, TutorialStep
from games.octopus.rules.events import Dealt, Event
from games.octopus.rules.moves import Go, Join, Move, PutBack, Spin
from games.octopus.rules.narration import FILL_ENDINGS, SPIN, TAP_AN_ENDING
from games.octopus.rules.options import Options, Setup, set_up

Step = TutorialStep[Move]

SWIM = Prompt("You spun 6. Tap the crown to get its cards!", "footsteps")
MAKE_FROG = Prompt("These cards are blends. Tap one to start frog.", "join")
MAKE_STICK = Prompt("Now make stick.", "join")
PUT_IT_BACK = Prompt("This blend makes no word. Put it back.", "put-back")
POINTS = Prompt("Each word is a point. Make as many as you can!", "trophy")
UNUSED_ENDINGS = Prompt("Two words win two points. Two empty endings lose two.", "chest")
TAKING = Prompt("If you spin the hand, you can take a blend from a friend.", "take")

_TIPS = (
    *(("fr", "st", "tw"), ("bl", "cr", "sn"), ("cl", "dr", "sp"), ("fl", "gr", "sk")),
    *(("gl", "tr", "sm"), ("pl", "br", "sw"), ("sl", "pr", "sc"), ("fl", "sl", "st")),
)


def tutorial_for(options: Options) -> Tutorial[Setup, Move, Event]:
    """Return the tutorial that teaches these options' scoring, and the taking of blends if any."""
    taught = Options(seconds=None, taking=options.taking, penalty=options.penalty)
    endings = (("og", "ick", "ap"), ("ab", "ing", "um"))
    steps = [
        Step((SPIN.pointing("spin"),), Spin(LEARNER)),
        Step((SWIM.pointing("space:0.6"),), Go(LEARNER, "0.6")),
        _joining(MAKE_FROG, "fr", "og"),
        _joining(MAKE_STICK, "st", "ick"),
        Step((PUT_IT_BACK.pointing("put-back"),), PutBack(LEARNER), exact=False),
        Step.telling(POINTS),
    ]
    if options.penalty:
        steps.insert(0, Step.telling(FILL_ENDINGS))
        steps.append(Step.telling(UNUSED_ENDINGS))
    if options.taking:
        steps.append(Step.telling(TAKING))
    return Tutorial(
        setup=set_up(taught, seats=2),
        opening=(Dealt(LEARNER, _TIPS, endings, ("ip", "ash")),),
        seed="16",
        steps=tuple(steps),
    )


def _joining(opening: Prompt, blend: str, ending: str) -> Step:
    taps = (
        opening.pointing(f"blend:{blend}", detail=blend),
        TAP_AN_ENDING.pointing(f"ending:{ending}", detail=ending),
    )
    return Step(taps, Join(LEARNER, blend, ending))
