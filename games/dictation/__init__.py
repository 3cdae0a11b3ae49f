"""Dictation: hear a word and spell it. It serves checks and placement."""

from pathlib import Path

from games.dictation.rules import RULES
from games.dictation.rules.narration import NARRATOR, lost_letters_notices
from games.dictation.rules.state import with_own_words, words_asked
from games.engine.activity import Activity

ACTIVITY = Activity(
    code="check",
    title="Five-minute check",
    emblem="book",
    folder=Path(__file__).parent,
    rules=RULES,
    narrator=NARRATOR,
    bot_seconds=10,
    words_asked=words_asked,
    with_own_words=with_own_words,
    is_placement=lambda options: options.placement,
    is_self_paced=lambda options: options.recorded,
    filters=[lost_letters_notices],
    stylesheets=["dictation.css"],
    scripts=["dictation.js"],
)
