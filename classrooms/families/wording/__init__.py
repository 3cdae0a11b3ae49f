"""What families read, in each language. The sentences are in the TOML files beside this one."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any, NamedTuple

from classrooms.reports.learner.steps import STEPS

_LONGEST_REPEATED_NAME = 20  # a longer one stands in the title alone
_MOST_NAMES_REPEATED = 2  # "Ana Sofía"


class Run(NamedTuple):
    text: str
    is_example: bool = False  # English in every language


@dataclass(frozen=True)
class Phrase:
    """Text in which the English examples are marked."""

    runs: tuple[Run, ...]

    @classmethod
    def of_examples(cls, words: Sequence[str]) -> "Phrase":
        return cls(tuple(run for word in words for run in (Run(", "), Run(word, True)))[1:])

    @classmethod
    def of_starred(cls, text: str) -> "Phrase":
        """Read text that has no blanks, and *stars* around its examples."""
        parts = enumerate(text.split("*"))
        return cls(tuple(Run(part, is_example=place % 2 == 1) for place, part in parts if part))

    def __str__(self) -> str:
        return "".join(run.text for run in self.runs)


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
        return str(self.phrase(key, **blanks))

    def phrase(self, key: str, **blanks: object) -> Phrase:
        name = self.name if self.name and key.endswith("title") else self._repeated_name
        return _phrase(sentences("page", self.language)[key], {"name": name, **blanks})

    def sentence(self, key: str, **blanks: object) -> Phrase:
        """Fill in a phrase, and begin it with a capital."""
        return self._capitalized(self.phrase(key, **blanks))

    def about(self, code: str, part: str, **blanks: object) -> Phrase:
        """Return a name or an activity of a step or a skill."""
        text = sentences("steps" if code in STEPS else "skills", self.language)[code][part]
        return _phrase(text, {"name": self._repeated_name, **blanks})

    def listed(self, examples: Sequence[str]) -> Phrase:
        """Return "a, b and c"."""
        first, last = Phrase.of_examples(examples[:-1]), Phrase.of_examples(examples[-1:])
        return self.phrase("list", first=first, last=last) if first.runs else last

    def month(self, day: date) -> str:
        return self["months"].split()[day.month - 1]

    def when(self, day: date, *, with_year: bool = False) -> str:
        blanks = {"day": day.day, "month": self.month(day), "year": day.year}
        return self.fill("date" if with_year else "day", **blanks)

    @property
    def _repeated_name(self) -> str:
        is_short = 0 < len(self.name) <= _LONGEST_REPEATED_NAME
        if is_short and len(self.name.split()) <= _MOST_NAMES_REPEATED:
            return self.name
        return str(sentences("page", self.language)["child"])

    def _capitalized(self, phrase: Phrase) -> Phrase:
        (text, is_example), *rest = phrase.runs
        if is_example or text == self.name:
            return phrase
        return Phrase((Run(text[0].upper() + text[1:]), *rest))


def _phrase(template: str, blanks: Mapping[str, object]) -> Phrase:
    return Phrase(tuple(run for run in _runs(template, blanks) if run.text))


def _runs(template: str, blanks: Mapping[str, object]) -> Iterator[Run]:
    """Split at the *stars* before filling in the blanks, so that a name's stars stay text."""
    for place, part in enumerate(template.split("*")):
        for text, blank, _, _ in Formatter().parse(part):
            yield Run(text, is_example=place % 2 == 1)
            value = blanks[blank] if blank else ""
            yield from value.runs if isinstance(value, Phrase) else [Run(str(value))]
