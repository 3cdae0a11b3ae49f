"""What the PDFs' font can show. A PDF has no other font to fall back on."""

import unicodedata
from functools import cache
from pathlib import Path

from django.conf import settings

FONTS = Path(settings.STATICFILES_DIRS[0], "fonts")


def printable(text: str) -> str | None:
    """Return the text without emoji and the like, or None if it would lose a letter or a digit."""
    text = unicodedata.normalize("NFC", text)
    if any(character.isalnum() for character in set(text) - _letters()):
        return None
    return without_missing(text).strip()


def without_missing(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFC", text) if each in _letters())


def has_missing_letters(*texts: str) -> bool:
    """Whether any of these texts has a letter or a digit that the font cannot show."""
    return any(printable(text) is None for text in texts)


@cache
def _letters() -> frozenset[str]:
    """Read the font's characters. The file ends in a line break, which notes need too."""
    return frozenset((FONTS / "pdf-letters.txt").read_text(encoding="utf-8"))
