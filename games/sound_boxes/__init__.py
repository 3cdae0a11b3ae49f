"""Spell: hear a word and spell it, in sound boxes or from the alphabet, and mend each miss."""

from pathlib import Path

from games.engine.activity import Activity
from games.engine.practice import StepKind
from games.sound_boxes.rules import RULES
from games.sound_boxes.rules.narration import NARRATOR
from games.sound_boxes.rules.state import options_for

ACTIVITY = Activity(
    code="spell",
    title="Spell",
    emblem="boxes",
    folder=Path(__file__).parent,
    rules=RULES,
    narrator=NARRATOR,
    bot_seconds=6,
    for_practice=options_for,
    step_kind=StepKind.SPELL,
    stylesheets=["spell.css"],
    scripts=["spell.js"],
)
