"""Whether what a recognizer heard is what the voice was asked to say."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from words.lexicon import Lexicon, Verdict, normalize

_UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


def _spelled_out(digits: re.Match[str]) -> str:
    number = int(digits[0])
    if number < len(_UNITS):
        return _UNITS[number]
    tens, units = divmod(number, 10)
    return f"{_TENS[tens - 2]} {_UNITS[units] if units else ''}"


def words_in(text: str) -> list[str]:
    """The words alone. Whisper writes "ten" as it likes, so numbers below 100 are spelled out."""
    text = re.sub(r"\b\d\d?\b", _spelled_out, normalize(text))
    return re.findall(r"\w+(?:'\w+)?", text)


def read_sounds(cmudict: Path) -> dict[str, str]:
    """Each word's sounds. Variants stay under keys like "get(2)", so "git" is no "get"."""
    entries = (line.partition(" ") for line in cmudict.read_text(encoding="utf-8").splitlines())
    return {word: sounds for word, _, sounds in entries}


@dataclass(frozen=True)
class Judge:
    lexicon: Lexicon
    sounds: Mapping[str, str]

    def is_rude(self, heard: str) -> bool:
        # Whisper sometimes stars out an obscenity.
        return "*" in heard or any(
            self.lexicon.check(word) is Verdict.BLOCKED for word in words_in(heard)
        )

    def is_right(self, text: str, heard: str) -> bool:
        if self.is_rude(heard):
            return False
        meant, got = words_in(text), words_in(heard)
        # Spaces are not audible: "any more" is "anymore".
        return "".join(meant) == "".join(got) or self._sounds_of(meant) == self._sounds_of(got)

    def _sounds_of(self, words: list[str]) -> list[str]:
        return [self.sounds.get(word, word) for word in words]
