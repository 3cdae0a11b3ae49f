"""The prompts of Spell."""

from games.engine.narration import (
    FOLLOW_THE_GLOW,
    TAP_THE_CHECK,
    WAIT_FOR_YOUR_TURN,
    MadeWord,
    Narrator,
    Prompt,
)
from games.engine.practice import Support
from games.sound_boxes.rules.view import Stage, View

SPELL = Prompt("Spell the word. Then tap the green check.", "thinking")
FILL_THE_BOXES = Prompt("Tap the letters to fill the boxes.", "boxes", laid=TAP_THE_CHECK)
FIRST_SOUND = Prompt("How does the word start? Tap the letter.", "boxes", laid=TAP_THE_CHECK)
LOOK = Prompt("Look closely at the word. Then tap the arrow.", "eyes")
LOOK_AT_THE_HEART = Prompt("Learn the part with the heart. Then tap the arrow.", "eyes")
MEND = Prompt("Good try! Let's fix it.", "bulb", laid=TAP_THE_CHECK)
MEND_AGAIN = Prompt("Listen, and try once more.", "bulb", laid=TAP_THE_CHECK)
GUIDED = Prompt(FOLLOW_THE_GLOW.text, FOLLOW_THE_GLOW.icon, laid=TAP_THE_CHECK)
RIGHT = Prompt("That is right! Tap the arrow.", "party")
MENDED = Prompt("You fixed it! Tap the arrow.", "party")
ALL_DONE = Prompt("All done. Thank you for your hard work!", "party")
CLASS_SPELLS = Prompt("Listen. Then spell the word.", "speaker")


def prompt(view: View) -> Prompt:
    """Return the instruction that the viewer needs now."""
    card = view.card
    if card is None:
        return ALL_DONE if view.over else WAIT_FOR_YOUR_TURN
    match card.stage:
        case Stage.LOOK:
            return LOOK_AT_THE_HEART if card.is_heart_word else LOOK
        case Stage.SOLVED:
            return MENDED if card.misses else RIGHT
        case Stage.MEND if card.is_guided:
            return GUIDED
        case Stage.MEND:
            return MEND if card.misses == 1 else MEND_AGAIN
    if card.support is Support.FIRST_SOUND:
        return FIRST_SOUND
    return FILL_THE_BOXES if card.support else SPELL


def progress(view: View) -> str:
    if view.card is None:
        return "Spelling"
    return "Once more" if view.card.is_return else f"Word {view.card.number} of {view.count}"


NARRATOR: Narrator[View] = Narrator(
    prompt=prompt,
    class_prompt=lambda view: CLASS_SPELLS,
    notices=lambda view: (),
    words=lambda view: [MadeWord(view.seat or 0, word) for word in view.made],
    progress=progress,
    go_on=lambda view: "Next word",
    needs_sound=lambda view: True,
)
