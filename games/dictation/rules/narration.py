"""The prompts and notices of a dictation."""

from dataclasses import replace

from games.dictation.rules.view import View
from games.engine.narration import Narrator, Notice, Prompt

TAP_DONE = Prompt("Tap Done when your word is ready.", "check")
LISTEN_TO_TEACHER = Prompt("Listen to your teacher. Spell the word.", "thinking", laid=TAP_DONE)
LISTEN = replace(LISTEN_TO_TEACHER, text="Tap the big speaker. Spell the word.")
WAIT = Prompt("Thank you! Wait for the next word.", "sandglass")
ALL_DONE = Prompt("All done. Thank you for your hard work!", "party")
NOT_SENT = Prompt("That word did not go through. Here is the next one.", "thinking")
CLASS_SPELLS = Prompt("Listen. Then spell the word.", "speaker")


def prompt(view: View) -> Prompt:
    """Return the instruction that the viewer needs now."""
    if view.over:
        return ALL_DONE
    if view.done:
        return WAIT
    return LISTEN if view.recorded else LISTEN_TO_TEACHER


def lost_letters_notices(view: View) -> tuple[Notice]:
    """Return what a page says if the class went on before its letters reached the server."""
    return (Notice("", NOT_SENT),)


def progress(view: View) -> str:
    """Name the present word. A child who may be stopped early is not told how many there are."""
    is_hidden = view.may_stop_early and view.seat is not None
    return f"Word {view.number}" if is_hidden else f"Word {view.number} of {view.count}"


NARRATOR: Narrator[View] = Narrator(
    prompt=prompt,
    class_prompt=lambda view: CLASS_SPELLS,
    notices=lambda view: (),  # a check tells no verdict
    words=lambda view: (),
    progress=progress,
    go_on=lambda view: "Finish" if view.number == view.count else "Next word",
    needs_sound=lambda view: view.recorded,
)
