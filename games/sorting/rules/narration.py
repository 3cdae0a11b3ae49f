"""The prompts of Sort."""

from collections.abc import Sequence

from games.engine.narration import WAIT_FOR_YOUR_TURN, Narrator, Prompt
from games.sorting.rules.state import Stage
from games.sorting.rules.view import View
from words.sort_cards import LitText

HEAR_THE_KEY_WORDS = Prompt("Tap each box to hear its word.", "hand")
WHERE = Prompt("Listen to the word. Tap the box where it belongs.", "sort")
BY_START = Prompt("How does the word start? Tap the box that matches.", "sort")
BY_MIDDLE = Prompt("Listen to the middle of the word. Tap the box that matches.", "sort")
BY_END = Prompt("How does the word end? Tap the box that matches.", "sort")
GO_TOGETHER = Prompt("These words go together. Tap the box that glows.", "bulb")
ALL_SORTED = Prompt("You sorted them all! Tap the arrow.", "party")
ALL_DONE = Prompt("All done. Thank you for your hard work!", "party")
CLASS_SORTS = Prompt("Sort the words.", "sort")

_PROMPTS = {
    Stage.KEY_WORDS: HEAR_THE_KEY_WORDS,
    Stage.MISSED: GO_TOGETHER,
    Stage.SORTED: ALL_SORTED,
}
# By whether the deciding letters start a word, and whether they end it.
_BY_PART = {(True, False): BY_START, (False, False): BY_MIDDLE, (False, True): BY_END}


def prompt(view: View) -> Prompt:
    """Return the instruction that the viewer needs now."""
    if not view.is_own_turn:
        return ALL_DONE if view.stage is Stage.OVER else WAIT_FOR_YOUR_TURN
    if view.stage is Stage.CARD:
        return _what_to_listen_for(view.words)
    return _PROMPTS[view.stage].pointing(*(f"column-{each}" for each in view.to_tap))


def _what_to_listen_for(words: Sequence[LitText]) -> Prompt:
    """Name the part that decides, if it is the same in every word."""
    if not all(word.lit for word in words):
        return WHERE
    parts = {(word.lit[0] == 0, word.lit[-1] == len(word.text) - 1) for word in words}
    return _BY_PART.get(parts.pop(), WHERE) if len(parts) == 1 else WHERE


NARRATOR: Narrator[View] = Narrator(
    prompt=prompt,
    class_prompt=lambda view: CLASS_SORTS,
    notices=lambda view: (),
    words=lambda view: (),
    progress=lambda view: f"{view.left} to sort" if view.left else "All sorted",
    go_on=lambda view: "Next card",
    needs_sound=lambda view: True,
)
