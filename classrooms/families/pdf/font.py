"""What the PDFs' font can show. A PDF has no other font to fall back on."""

import unicodedata
from functools import cache
from pathlib import Path

from django.conf import settings

FONTS = Path(settings.STATICFILES_DIRS[0], "fonts")


def shown(text: str) -> str | None:
    """The text without emoji and the like, or None if it would lose a letter or a digit."""
    text = unicodedata.normalize("NFC", text)
    if any(character.isalnum() for character in set(text) - _letters()):
        return None
    return "".join(character for character in text if character in _letters()).strip()


def lacks(*texts: str) -> bool:
    return any(shown(text) is None for text in texts)


@cache
def _letters() -> frozenset[str]:
    """The file ends in a line break, which notes need too."""
    return frozenset((FONTS / "pdf-letters.txt").read_text(encoding="utf-8"))
