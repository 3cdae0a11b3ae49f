"""Sort: hear a word, and tap the column of its pattern. It is never evidence of spelling."""

from pathlib import Path

from games.engine.activity import Activity
from games.engine.practice import StepKind
from games.sorting.rules import RULES
from games.sorting.rules.narration import NARRATOR
from games.sorting.rules.state import options_for

ACTIVITY = Activity(
    code="sort",
    title="Sort",
    emblem="sort",
    folder=Path(__file__).parent,
    rules=RULES,
    narrator=NARRATOR,
    bot_seconds=4,
    for_practice=options_for,
    step_kind=StepKind.SORT,
    stylesheets=["sort.css"],
    scripts=["sort.js"],
)
