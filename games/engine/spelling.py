"""Marks what a child spelled on a letter board, for an entry that was read aloud."""

import re
from collections.abc import Collection
from dataclasses import dataclass

from games.engine.protocol import Refusal, TryAnotherWord
from words.entries import MAX_LENGTH, SIGNS, is_blocked, key_of, tidy
from words.features.capitals import with_capitals_of
from words.features.masking import masked
from words.lexicon import Lexicon

MOST_LETTERS = MAX_LENGTH


class NoLetters(Refusal):
    reason = "Tap the letters of the word first."


@dataclass(frozen=True)
class Keys:
    """What a letter board has besides a to z."""

    signs: str = ""  # some of SIGNS
    shift: bool = False  # capitals count only where they can be typed


LETTERS_ONLY = Keys()


def keys_for(entries: Collection[str], *, capitals: bool) -> Keys:
    """Return the keys that any entry needs. Every word gets them all, so none is given away."""
    text = "".join(entries)
    signs = "".join(sign for sign in SIGNS if sign in text)
    return Keys(signs, shift=capitals and text != text.lower())


def mark_spelling(
    letters: str, entry: str, lexicon: Lexicon, keys: Keys = LETTERS_ONLY
) -> tuple[str, bool]:
    """Return what to store as written, and whether it is right. Raises a Refusal for no answer.

    Where capitals do not count, the answer takes the entry's, so no report shows one as missed.
    """
    written, wanted = key_of(letters), key_of(entry)
    if not re.fullmatch(f"(?=.*[a-z])[a-z{re.escape(keys.signs)}]{{1,{MOST_LETTERS}}}", written):
        raise NoLetters
    if written == wanted or not is_blocked(written, lexicon):
        written = tidy(letters) if keys.shift else with_capitals_of(entry, written)
        return written, written == entry
    # Dropping the l of flag is a missed blend. A rude word unlike the one given is no answer.
    if (mask := masked(written, wanted)) is None:
        raise TryAnotherWord
    return mask, False
