"""Pea Pods: build a word, pass the pod, and make a new word from the one that arrives."""

from pathlib import Path

from games.engine.activity import GameActivity
from games.peas.filters import FILTERS
from games.peas.printout import printout
from games.peas.rules import RULES
from games.peas.rules.hints import makeable_words
from games.peas.rules.narration import NARRATOR
from games.peas.rules.options import MENU
from games.peas.rules.tailoring import for_practice, suits, tailor, tailor_seats
from games.peas.rules.tutorial import tutorial_for

ACTIVITY = GameActivity(
    code="peas",
    title="Pea Pods",
    emblem="pod",
    folder=Path(__file__).parent,
    pitch="Build a word, pass it on, change your neighbor’s.",
    gentle_means="60 seconds a word, more than one try, and a new letter for a child who is stuck.",
    printed_means="30 seconds a word, one try, and more of the old word must stay.",
    rules=RULES,
    narrator=NARRATOR,
    menu=MENU,
    tutorial=tutorial_for,
    bot_seconds=3,
    filters=FILTERS,
    stylesheets=["pieces.css", "tablet.css", "projector.css"],
    page_stylesheets=["pages.css"],
    paper_stylesheets=["paper.css"],
    scripts=["builder.js", "counting.js"],
    bonus_words=True,
    makeable_words=makeable_words,
    tailor=tailor,
    suits=suits,
    words_on_show=lambda options: options.words,
    for_practice=for_practice,
    tailor_seats=tailor_seats,
    printout=printout,
)
