"""Octopus Blends: collect blends from the tentacles, and join them to your endings."""

from pathlib import Path

from games.engine.activity import GameActivity
from games.octopus.filters import FILTERS
from games.octopus.printout import printout
from games.octopus.rules import RULES
from games.octopus.rules.decks import EDITOR
from games.octopus.rules.narration import NARRATOR
from games.octopus.rules.options import MENU
from games.octopus.rules.tailoring import tailor
from games.octopus.rules.tutorial import tutorial_for

ACTIVITY = GameActivity(
    code="octopus",
    title="Octopus Blends",
    emblem="octopus",
    folder=Path(__file__).parent,
    pitch="Collect blends, and join them to endings.",
    gentle_means="Nobody takes your cards, and no points are lost.",
    printed_means="Blends can be taken, and unused endings cost a point.",
    rules=RULES,
    narrator=NARRATOR,
    menu=MENU,
    tutorial=tutorial_for,
    deck=EDITOR,
    bot_seconds=1.8,
    filters=FILTERS,
    stylesheets=["board.css", "board-places.css", "cards.css", "tablet.css", "projector.css"],
    page_stylesheets=["pages.css"],
    paper_stylesheets=["paper.css"],
    scripts=["cards.js", "hops.js"],
    bonus_words=True,
    tailor=tailor,
    printout=printout,
)
