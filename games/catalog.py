"""Everything that can be played. An entry's code also names its folder of templates."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from games.dictation import rules as dictation
from games.dictation.rules.narration import NARRATOR as DICTATION_NARRATOR
from games.engine.activity import Practice
from games.engine.narration import Narrator
from games.engine.options import DeckEditor, Setting
from games.engine.protocol import AnyRules
from games.engine.tailoring import Tailored, Wishes
from games.engine.tutorial import Guide
from games.octopus import rules as octopus
from games.octopus.rules import practice as blend_questions
from games.octopus.rules.editing import EDITOR as OCTOPUS_DECK
from games.octopus.rules.guide import GUIDE as OCTOPUS_GUIDE
from games.octopus.rules.menu import MENU as OCTOPUS_MENU
from games.octopus.rules.narration import NARRATOR as OCTOPUS_NARRATOR
from games.octopus.rules.tailoring import tailor as tailor_octopus
from games.peas import rules as peas
from games.peas.rules.guide import GUIDE as PEAS_GUIDE
from games.peas.rules.menu import MENU as PEAS_MENU
from games.peas.rules.narration import NARRATOR as PEAS_NARRATOR
from games.peas.rules.tailoring import tailor as tailor_peas
from games.peas.rules.tailoring import tailor_seats
from words.lexicon import Lexicon


@dataclass(frozen=True, kw_only=True)
class Activity:
    code: str
    title: str
    emblem: str  # in static/art/icons.svg
    rules: AnyRules
    narrator: Narrator
    bot_seconds: float  # between a computer player's moves, so that children can follow them
    at_tables: bool = False  # with opponents and a winner; or else each tablet is on its own
    practice: Practice | None = None
    tailor: Callable[[Any, Wishes, Lexicon, Random], Tailored] | None = None  # from options
    # Where seats have pieces of their own: from tailored options, and each seat's weighted skills.
    tailor_seats: Callable[[Any, Sequence[Mapping[str, float]]], Any] | None = None


@dataclass(frozen=True, kw_only=True)
class Entry(Activity):
    """A game."""

    at_tables: bool = True
    pitch: str
    gentle_means: str
    printed_means: str
    menu: tuple[Setting, ...]
    guide: Guide
    deck: DeckEditor | None = None


GAMES = {
    entry.code: entry
    for entry in (
        Entry(
            code="peas",
            title="Pea Pods",
            emblem="pod",
            pitch="Build a word, pass it on, change your neighbor’s.",
            gentle_means="Second tries, 60 seconds and lucky peas.",
            printed_means="One try, 30 seconds, and stricter covering.",
            rules=peas.RULES,
            menu=PEAS_MENU,
            narrator=PEAS_NARRATOR,
            guide=PEAS_GUIDE,
            bot_seconds=3,
            tailor=tailor_peas,
            tailor_seats=tailor_seats,
        ),
        Entry(
            code="octopus",
            title="Octopus Blends",
            emblem="octopus",
            pitch="Collect blends, and join them to endings.",
            gentle_means="Nobody takes your cards, and no points are lost.",
            printed_means="Blends can be taken, and unused endings cost a point.",
            rules=octopus.RULES,
            menu=OCTOPUS_MENU,
            narrator=OCTOPUS_NARRATOR,
            guide=OCTOPUS_GUIDE,
            deck=OCTOPUS_DECK,
            bot_seconds=1.8,
            tailor=tailor_octopus,
            practice=Practice(blend_questions.question, blend_questions.answer_try),
        ),
    )
}
DICTATION = Activity(
    code="check",
    title="Five-minute check",
    emblem="book",
    rules=dictation.RULES,
    narrator=DICTATION_NARRATOR,
    bot_seconds=10,
)
CATALOG: dict[str, Activity] = {**GAMES, DICTATION.code: DICTATION}
