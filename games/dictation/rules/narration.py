"""The prompts and notices of a dictation."""

from dataclasses import replace

from games.dictation.rules.view import View
from games.engine.narration import MadeWord, Narrator, Notice, Prompt, Tone

TAP_DONE = Prompt("Tap Done when your word is ready.", "check")
LISTEN_TO_TEACHER = Prompt("Listen to your teacher. Spell the word.", "thinking", laid=TAP_DONE)
LISTEN = replace(LISTEN_TO_TEACHER, text="Tap the big speaker. Spell the word.")
LISTEN_OR_PEEK = replace(LISTEN_TO_TEACHER, text="Listen, or take a peek. Then spell the word.")
PEEK = Prompt("Take a peek. Then spell the word.", "eyes", laid=TAP_DONE)
REMEMBER = Prompt("Look closely. It hides when you start.", "eyes", laid=TAP_DONE)
COPY = Prompt("Good try! Here is the word. Spell it again.", "book", laid=TAP_DONE)
WAIT = Prompt("Thank you! Wait for the next word.", "sandglass")
ALL_DONE = Prompt("All done. Thank you for your hard work!", "party")
NOT_SENT = Prompt("That word did not go through. Here is the next one.", "thinking")
CLASS_SPELLS = Prompt("Listen. Then spell the word.", "speaker")
RIGHT = Prompt("That is right!", "party")


def prompt(view: View) -> Prompt:
    """Return the instruction that the viewer needs now."""
    if view.over:
        return ALL_DONE
    if view.done:
        return WAIT
    if not view.coaching:
        return LISTEN if view.recorded else LISTEN_TO_TEACHER
    if view.coaching.shown:
        return COPY if view.coaching.missed else REMEMBER
    return LISTEN_OR_PEEK if view.coaching.can_listen else PEEK


def notices(view: View) -> list[Notice]:
    """Tell a child in practice that a word was right. A check tells nothing."""
    if not (view.coaching and view.coaching.last_was_right):
        return []
    return [Notice(f"right-{view.seat}-{view.answers}", RIGHT, Tone.GLAD, view.coaching.made[-1])]


def lost_letters_notices(view: View) -> tuple[Notice]:
    """Return what a page says if the class went on before its letters reached the server."""
    return (Notice("", NOT_SENT),)


def words(view: View) -> list[MadeWord]:
    """List the words that a child has spelled rightly in practice."""
    if view.coaching is None or view.seat is None:
        return []
    return [MadeWord(view.seat, word) for word in view.coaching.made]


def progress(view: View) -> str:
    """Name the present word. A child who may be stopped early is not told how many there are."""
    is_hidden = view.may_stop_early and view.seat is not None
    return f"Word {view.number}" if is_hidden else f"Word {view.number} of {view.count}"


NARRATOR: Narrator[View] = Narrator(
    prompt=prompt,
    class_prompt=lambda view: CLASS_SPELLS,
    notices=notices,
    words=words,
    progress=progress,
    go_on=lambda view: "Finish" if view.number == view.count else "Next word",
    needs_sound=lambda view: view.recorded and not view.coaching,
)
