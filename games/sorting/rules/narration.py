"""The prompts of Sort."""

from games.engine.narration import Narrator, Prompt
from games.sorting.rules.state import Stage
from games.sorting.rules.view import View

HEAR_THE_KEY_WORDS = Prompt("Tap each box to hear its word.", "hand")
WHERE = Prompt("Listen to the word. Tap the box where it belongs.", "sort")
GO_TOGETHER = Prompt("These words go together. Tap the box that glows.", "bulb")
ALL_SORTED = Prompt("You sorted them all! Tap the arrow.", "party")
WAIT = Prompt("Wait for your turn.", "sandglass")
ALL_DONE = Prompt("All done. Thank you for your hard work!", "party")
CLASS_SORTS = Prompt("Sort the words.", "sort")

_PROMPTS = {
    Stage.KEY_WORDS: HEAR_THE_KEY_WORDS,
    Stage.CARD: WHERE,
    Stage.MISSED: GO_TOGETHER,
    Stage.SORTED: ALL_SORTED,
}


def prompt(view: View) -> Prompt:
    """Return the instruction that the viewer needs now."""
    if not view.is_own_turn:
        return ALL_DONE if view.stage is Stage.OVER else WAIT
    return _PROMPTS[view.stage].pointing(*(f"column-{each}" for each in view.to_tap))


NARRATOR: Narrator[View] = Narrator(
    prompt=prompt,
    class_prompt=lambda view: CLASS_SORTS,
    notices=lambda view: (),
    words=lambda view: (),
    progress=lambda view: f"{view.left} to sort" if view.left else "All sorted",
    go_on=lambda view: "Next card",
    needs_sound=lambda view: True,
)
