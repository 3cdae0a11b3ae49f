"""Splits a name written in one piece into its given and family parts."""

from collections.abc import Sequence
from dataclasses import dataclass

from classrooms.roster.parser.given_names import given_share, is_given_name
from classrooms.roster.parser.names import fold, word_set
from classrooms.roster.parser.notes import Notes, quote

_PARTICLES = word_set(
    "van von der den de del della di da das dos du la las le los ter ten bin bint ibn al el abu st"
)
_SUFFIXES = word_set("jr sr ii iii iv")
_WORDS_OF_A_SHORT_NAME = 4


def is_suffix(word: str) -> bool:
    return fold(word).strip(" .") in _SUFFIXES


def starts_with_particle(text: str) -> bool:
    return " " in text and fold(text.partition(" ")[0]).rstrip(".") in _PARTICLES


def comma_parts(text: str) -> list[str]:
    """The pieces between commas, with "Jr." kept beside the piece before it."""
    parts: list[str] = []
    for part in filter(None, map(str.strip, text.split(","))):
        if parts and is_suffix(part):
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    return parts


def _has_comma(text: str) -> bool:
    return len(comma_parts(text)) > 1


@dataclass(frozen=True)
class Style:
    """How most of a list's names are written. The few that differ are read on their own terms."""

    commas: bool
    first_names_only: bool

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Style":
        return cls(
            commas=2 * sum(map(_has_comma, texts)) > len(texts),
            first_names_only=2 * sum(" " not in text for text in texts) > len(texts),
        )


def family_comes_first(texts: Sequence[str]) -> bool:
    if Style.of(texts).commas:
        return True
    pairs = [(words[0], words[-1]) for text in texts if len(words := text.split()) > 1]
    if len(pairs) < 3 or 2 * len(pairs) < len(texts):
        return False
    # "BRINDLOW Maya" is how French and many international lists mark the family name.
    if all(first.isupper() and len(first) > 2 and not last.isupper() for first, last in pairs):
        return True
    firsts, lasts = zip(*pairs, strict=True)
    return given_share(firsts) < 0.1 and given_share(lasts) > 0.4


def split_name(text: str, style: Style, family_first: bool, notes: Notes) -> tuple[str, str]:
    """The given and the family name."""
    parts = comma_parts(text)
    if len(parts) > 1:
        before, after = parts[0], " ".join(parts[1:])
        if not style.commas:
            notes.add("Read as one student, with the last name before the comma", quote(text))
        return (after, before) if family_first or not style.commas else (before, after)

    words = " ".join(parts).split()
    if len(words) < 2:
        return "".join(words), ""
    if style.first_names_only and len(words) == 2 and is_given_name(words[1]):
        notes.add("Read as one student with a first name of two words", quote(text))
        return " ".join(words), ""
    if family_first and not style.commas:
        end = _end_of_leading_family(words)
        given, family = " ".join(words[end:]), " ".join(words[:end])
    else:
        start = _start_of_trailing_family(words)
        given, family = " ".join(words[:start]), " ".join(words[start:])
    if len(words) >= _WORDS_OF_A_SHORT_NAME and not starts_with_particle(family):
        notes.add("Read as one student, though there may be more than one here", quote(text))
    if len(words) > 2 or (style.first_names_only and len(family.strip("(.)")) > 1):
        notes.add("Check where the first name ends and the last begins", f"“{given} | {family}”")
    return given, family


def _start_of_trailing_family(words: list[str]) -> int:
    last = len(words) - 1
    if last > 1 and is_suffix(words[last]):
        last -= 1
    for index in range(1, last):
        if fold(words[index]).rstrip(".") in _PARTICLES:
            return index
    return last


def _end_of_leading_family(words: list[str]) -> int:
    end = 1
    while end < len(words) - 1 and fold(words[end - 1]).rstrip(".") in _PARTICLES:
        end += 1
    return end
