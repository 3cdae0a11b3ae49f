"""Whether what a recognizer heard is what the voice was asked to say."""

import re
from dataclasses import dataclass

from words.features.homophones import homophones_of
from words.lexicon import Lexicon, Verdict, normalize
from words.sounds import Sounds, ending_sounds, sounds_of

_UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_WHISPERS_SPELLINGS = {
    **{"1st": "first", "2nd": "second", "3rd": "third", "4th": "fourth", "5th": "fifth"},
    **{"6th": "sixth", "7th": "seventh", "8th": "eighth", "9th": "ninth", "10th": "tenth"},
    **{"100": "hundred", "1000": "thousand"},
    **{"doug": "dug", "chu": "chew"},  # names that it prefers, and that sounds.txt lacks
}


def _spelled_out(digits: re.Match[str]) -> str:
    number = int(digits[0])
    if number < len(_UNITS):
        return _UNITS[number]
    tens, units = divmod(number, 10)
    return f"{_TENS[tens - 2]} {_UNITS[units] if units else ''}"


def words_in(text: str) -> list[str]:
    """The words alone. Whisper writes "ten" as it likes, so numbers are spelled out."""
    text = re.sub(r"(?<=[a-z])(?=\d)", " ", normalize(text))  # "P2" for "pea, too"
    text = re.sub(r"\b\d\d?\b", _spelled_out, text)
    return [_WHISPERS_SPELLINGS.get(word, word) for word in re.findall(r"\w+(?:'\w+)?", text)]


def without_echo(words: list[str]) -> list[str]:
    """Undo Whisper's habit, in a short window, of writing all that it heard again and again."""
    for length in range(1, len(words)):
        once = words[:length]
        # The last echo may be cut short, but "sun s" is no echo of "sun".
        begun = words[length:][: min(length, 3)] == once[:3]
        if begun and " ".join(once * len(words)).startswith(" ".join(words)):
            return once
    return words


def _sounds(word: str) -> Sounds:
    """Only the first pronunciation counts, or "git" would pass for "get"."""
    if word.endswith("'s") and (base := sounds_of(word[:-2])):  # Whisper writes "peas" as "P's"
        return base[0] + ending_sounds("s", base[0][-1])[0]
    return next(iter(sounds_of(word)), (word,))


def _sound_alike(meant: str, got: str) -> bool:
    return got in homophones_of(meant) or _sounds(meant) == _sounds(got)


@dataclass(frozen=True)
class Judge:
    lexicon: Lexicon

    def is_rude(self, heard: str) -> bool:
        # Whisper sometimes stars out an obscenity.
        return "*" in heard or any(
            self.lexicon.check(word) is Verdict.BLOCKED for word in words_in(heard)
        )

    def is_right(self, text: str, heard: str) -> bool:
        if self.is_rude(heard):
            return False
        meant, got = without_echo(words_in(text)), without_echo(words_in(heard))
        if "".join(meant) == "".join(got):  # spaces are not audible: "any more" is "anymore"
            return True
        return len(meant) == len(got) and all(map(_sound_alike, meant, got))
