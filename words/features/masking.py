"""Masks a misspelling that happens to be rude, keeping only which letters were missed.

A mask has a sign for each letter of the word meant, and one for each letter added. So *flag*
without its l is `*_**`.
"""

from words.features.alignment import align

KEPT, MISSED, ADDED = "*", "_", "+"
_ANY_LETTER = "x"  # stands in for one that was added


def masked(written: str, meant: str) -> str | None:
    """Return the mask of `written`, or None if it is too unlike `meant` to be a try at it."""
    alignment = align(written, meant)
    signs = [
        KEPT if alignment.stands_for(at) == letter else MISSED for at, letter in enumerate(meant)
    ]
    if 2 * signs.count(KEPT) < max(len(written), len(meant)):
        return None
    return "".join(
        ADDED * len(gap) + sign for gap, sign in zip(alignment.gaps, [*signs, ""], strict=True)
    )


def is_masked(written: str) -> bool:
    return KEPT in written and not written.strip(KEPT + MISSED + ADDED)


def letters_to_mark(written: str, meant: str) -> str:
    """Return `written`, or for a mask, letters that miss the same parts of `meant`.

    They are for marking only, and must never be stored or shown.
    """
    if not is_masked(written) or len(written.replace(ADDED, "")) != len(meant):
        return written
    letters, rest = [], iter(meant)
    for sign in written:
        letter = _ANY_LETTER if sign == ADDED else next(rest)
        if sign != MISSED:
            letters.append(letter)
    return "".join(letters)
