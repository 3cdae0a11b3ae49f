"""Compare the capitals of what was written with those of the entry, apart from its spelling."""

from words.features.alignment import align


def with_capitals_of(entry: str, written: str) -> str:
    """Return `written` with capitals where the entry has them: Munday, for munday and Monday."""
    written = written.lower()
    if entry.islower():
        return written
    partners = align(written, entry.lower()).partners
    capitals = {at for letter, at in zip(entry, partners, strict=False) if letter.isupper()}
    return "".join(each.upper() if at in capitals else each for at, each in enumerate(written))


def has_wrong_capitals(written: str, entry: str) -> bool:
    """Say whether a capital is missing, or stands where the entry has none."""
    return written != with_capitals_of(entry, written)
