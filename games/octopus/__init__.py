"""Octopus Blends: collect blends from the tentacles, and join them to your endings."""

from pathlib import Path

from games.engine.activity import GameActivity
from games.octopus.filters import FILTERS
from games.octopus.printout import printout
from games.octopus.rules import RULES
from games.octopus.rules.decks import EDITOR
from games.octopus.rules.narration import NARRATOR
from games.octopus.rules.options import MENU
from games.octopus.rules.tailoring import for_practice, suits, tailor
from games.octopus.rules.tutorial import tutorial_for

ACTIVITY = GameActivity(
    code="octopus",
    title="Octopus Blends",
    emblem="octopus",
    folder=Path(__file__).parent,
    pitch="Children join beginnings to endings: d + uck makes duck, and fr + og makes frog.",
    gentle_means="Nobody loses a card or a point.",
    printed_means="Players can take each other’s cards, and an ending with no word loses a point.",
    rules=RULES,
    narrator=NARRATOR,
    menu=MENU,
    tutorial=tutorial_for,
    deck=EDITOR,
    bot_seconds=1.8,
    filters=FILTERS,
    stylesheets=[
        "board.css",
        "board-places.css",
        "cards.css",
        "news.css",
        "tablet.css",
        "teams.css",
        "zoom.css",
        "projector.css",
    ],
    page_stylesheets=["pages.css"],
    paper_stylesheets=["paper.css"],
    scripts=["cards.js", "hops.js", "steps.js"],
    bonus_words=True,
    tailor=tailor,
    suits=suits,
    words_on_show=lambda options: options.words_in_deck,
    for_practice=for_practice,
    printout=printout,
)
