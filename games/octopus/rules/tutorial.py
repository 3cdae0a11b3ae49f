"""The tutorial of Octopus Blends: spin, swim to a tip, make two words, put a blend back."""

from dataclasses import dataclass

from msgspec.structs import replace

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
# With a deck that has single consonants, which are no blends.
MAKE_CAP = Prompt("These cards are beginnings. Tap one to start cap.", "join")
MAKE_MOP = Prompt("Now make mop.", "join")
PUT_THE_CARD_BACK = Prompt("This card makes no word. Put it back.", "put-back")
TAKING_A_CARD = Prompt("If you spin the hand, you can take a card from a friend.", "take")

_TIPS = (
    *(("fr", "st", "tw"), ("bl", "cr", "sn"), ("cl", "dr", "sp"), ("fl", "gr", "sk")),
    *(("gl", "tr", "sm"), ("pl", "br", "sw"), ("sl", "pr", "sc"), ("fl", "sl", "st")),
)
_CONSONANT_TIPS = (
    *(("c", "m", "v"), ("b", "h", "r"), ("p", "s", "t"), ("l", "m", "b")),
    *(("h", "r", "c"), ("t", "p", "l"), ("s", "b", "m"), ("r", "c", "h")),
)


@dataclass(frozen=True)
class _Script:
    """The part of the tutorial that depends on the kind of card."""

    tips: tuple[tuple[str, ...], ...]
    endings: tuple[tuple[str, ...], ...]  # of each seat, and then the chest's
    words: tuple[tuple[Prompt, str, str], ...]
    put_back: Prompt
    taking: Prompt


_BLENDS = _Script(
    _TIPS,
    (("og", "ick", "ap"), ("ab", "ing", "um"), ("ip", "ash")),
    ((MAKE_FROG, "fr", "og"), (MAKE_STICK, "st", "ick")),
    PUT_IT_BACK,
    TAKING,
)
_CONSONANTS = _Script(
    _CONSONANT_TIPS,
    (("ut", "op", "ap"), ("ab", "ug", "en"), ("ip", "ad")),
    ((MAKE_CAP, "c", "ap"), (MAKE_MOP, "m", "op")),
    PUT_THE_CARD_BACK,
    TAKING_A_CARD,
)


def tutorial_for(options: Options) -> Tutorial[Setup, Move, Event]:
    """Return the tutorial that teaches these options' cards and scoring, and any taking."""
    script = _CONSONANTS if options.has_single_consonants else _BLENDS
    taught = Options(seconds=None, taking=options.taking, penalty=options.penalty)
    steps = [
        Step((SPIN.pointing("spin"),), Spin(LEARNER)),
        Step((SWIM.pointing("space:0.6"),), Go(LEARNER, "0.6")),
        *(_joining(*word) for word in script.words),
        Step((script.put_back.pointing("put-back"),), PutBack(LEARNER), exact=False),
        Step.telling(POINTS),
    ]
    if options.penalty:
        steps.insert(0, Step.telling(FILL_ENDINGS))
        steps.append(Step.telling(UNUSED_ENDINGS))
    if options.taking:
        steps.append(Step.telling(script.taking))
    return Tutorial(
        setup=set_up(replace(taught, blends=sum(script.tips, ())), seats=2),
        opening=(Dealt(LEARNER, script.tips, script.endings[:-1], script.endings[-1]),),
        seed="16",
        steps=tuple(steps),
    )


def _joining(opening: Prompt, blend: str, ending: str) -> Step:
    taps = (
        opening.pointing(f"blend:{blend}", detail=blend),
        TAP_AN_ENDING.pointing(f"ending:{ending}", detail=ending),
    )
    return Step(taps, Join(LEARNER, blend, ending))
