"""The picture of a word, as chosen in data/pictures.tsv. scripts/build_pictures.py draws them."""

import hashlib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

CHOICES = Path(__file__).parent / "data" / "pictures.tsv"


class Picture(NamedTuple):
    """An emoji, drawn once, or twice for a plural."""

    emoji: str
    is_plural: bool

    @property
    def path(self) -> str:
        """The file's path under static/. It is a hash, so that it never spells the word."""
        name = f"{self.emoji} twice" if self.is_plural else self.emoji
        return f"pictures/{hashlib.sha256(name.encode()).hexdigest()[:10]}.svg"


def parse_choices(text: str) -> dict[str, Picture]:
    """Return the picture of each entry, in lower case. Raise ValueError if one has two."""
    pictures: dict[str, Picture] = {}
    for line in text.splitlines():
        emoji, *columns = line.partition("#")[0].split("\t")
        for column, entries in enumerate(columns):
            for entry in filter(None, map(str.strip, entries.lower().split(","))):
                if entry in pictures:
                    raise ValueError(f"“{entry}” is listed twice.")
                pictures[entry] = Picture(emoji.strip(), is_plural=column > 0)
    return pictures


@cache
def all_pictures() -> Mapping[str, Picture]:
    return parse_choices(CHOICES.read_text(encoding="utf-8"))


def picture_of(entry: str) -> str | None:
    """Return the path under static/ of an entry's picture, if it has one.

    Only the entry itself is looked up: one cat beside "cats" would lead a child to write "cat".
    """
    picture = all_pictures().get(entry.lower())
    return picture.path if picture else None
