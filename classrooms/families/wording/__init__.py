"""What families read, in each language. The sentences are in the TOML files beside this one."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

_LONGEST_REPEATED_NAME = 20  # a longer one stands in the title alone


class Run(NamedTuple):
    text: str
    is_example: bool  # English in every language


@dataclass(frozen=True)
class Phrase:
    """Text in which *stars* mark the examples. Nothing that a user typed may go into one."""

    starred: str

    @property
    def runs(self) -> list[Run]:
        parts = enumerate(self.starred.split("*"))
        return [Run(text, is_example=place % 2 == 1) for place, text in parts if text]

    def __str__(self) -> str:
        return self.starred.replace("*", "")


def examples(words: Iterable[str]) -> str:
    return ", ".join(f"*{word}*" for word in words)


@cache
def sentences(kind: str, language: str) -> dict[str, Any]:
    path = Path(__file__).with_name(f"{kind}.{language}.toml")
    return tomllib.loads(path.read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Wording:
    language: str
    name: str  # the child's; "" where it cannot be shown

    def __getitem__(self, key: str) -> str:
        return self.fill(key)

    def fill(self, key: str, **blanks: object) -> str:
        page = sentences("page", self.language)
        is_named = self.name and (key.endswith("title") or len(self.name) <= _LONGEST_REPEATED_NAME)
        return str(page[key]).format(name=self.name if is_named else page["child"], **blanks)

    def skill(self, code: str, part: str) -> Phrase:
        return Phrase(sentences("skills", self.language)[code][part])

    def when(self, day: date, *, with_year: bool = False) -> str:
        month = self["months"].split()[day.month - 1]
        return self.fill("date" if with_year else "day", day=day.day, month=month, year=day.year)
