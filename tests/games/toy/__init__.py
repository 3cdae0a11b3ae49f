"""Missing Vowel: a toy game, which shows all that a new game has to supply."""

from pathlib import Path

from games.engine.activity import GameActivity
from tests.games.toy.rules import MENU, NARRATOR, RULES, TUTORIAL


def with_gap(frame: str) -> str:
    """Space a frame's letters out, as in "c _ t"."""
    return " ".join(frame)


ACTIVITY = GameActivity(
    code="toy",
    title="Missing Vowel",
    emblem="book",
    folder=Path(__file__).parent,
    pitch="Fill the gap to make a word.",
    gentle_means="Three words, and no timer.",
    printed_means="Five words, and 20 seconds for each.",
    rules=RULES,
    narrator=NARRATOR,
    menu=MENU,
    tutorial=lambda options: TUTORIAL,
    bot_seconds=2,
    filters=[with_gap],
    stylesheets=["vowels.css"],
)
