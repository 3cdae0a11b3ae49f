"""Marks what a child spelled on a letter board, for a word that was read aloud."""

import re

from games.engine.protocol import Refusal, TryAnotherWord
from words.features.masking import masked
from words.lexicon import Lexicon, Verdict, normalize

MOST_LETTERS = 30
_LETTERS = re.compile(f"(?=.*[a-z])[a-z']{{1,{MOST_LETTERS}}}")


class NoLetters(Refusal):
    reason = "Tap the letters of the word first."


def mark_spelling(
    letters: str, word: str, lexicon: Lexicon, *, has_apostrophe: bool = False
) -> tuple[str, bool]:
    """Return what to store as written, and whether it is right. Raises a Refusal for no answer."""
    written = normalize(letters)
    if ("'" in written and not has_apostrophe) or not _LETTERS.fullmatch(written):
        raise NoLetters
    readings = {written.replace("'", ""), *written.split("'")}
    if written == word or Verdict.BLOCKED not in map(lexicon.check, readings):
        return written, written == word
    # Dropping the l of flag is a missed blend. A rude word unlike the one given is no answer.
    if (mask := masked(written, word)) is None:
        raise TryAnotherWord
    return mask, False
