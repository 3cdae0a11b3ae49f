"""What the parser returns: the entries, what was left out and why, and notes for the teacher."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto

from classrooms.word_lists.validation import MAX_SENTENCE_LENGTH
from words.entries import MAX_LENGTH, MAX_WORDS

SEVERAL_LISTS = "There is more than one list here: {}. All were read as one."
_MAX_EXAMPLES = 20


class Reason(StrEnum):
    """Why text was left out."""

    HEADING = auto()
    PROSE = auto()
    PATTERN = auto()
    COLUMN = auto()
    BESIDE = auto()
    NOT_LETTERS = auto()
    TOO_LONG = auto()
    LONG_SENTENCE = auto()
    REPEATED = auto()
    RUDE = auto()
    REFUSED = auto()
    TAKEN_OUT = auto()

    @property
    def why(self) -> str:
        return _WHY[self]


_WHY = {
    Reason.HEADING: "Looks like a title or a heading",
    Reason.PROSE: "Looks like a note or a sentence",
    Reason.PATTERN: "Looks like a spelling pattern",
    Reason.COLUMN: "In a column that does not seem to hold the words",
    Reason.BESIDE: "Not a sentence that uses the word",
    Reason.NOT_LETTERS: "Has something that children cannot spell with the letters a to z",
    Reason.TOO_LONG: f"Over {MAX_LENGTH} letters or {MAX_WORDS} words",
    Reason.LONG_SENTENCE: f"A sentence of over {MAX_SENTENCE_LENGTH} characters",
    Reason.REPEATED: "In the list already",
    Reason.RUDE: "Has a word that Wordpods never shows to children",
    Reason.REFUSED: "Refused in this classroom",
    Reason.TAKEN_OUT: "You took it out",
}


@dataclass(frozen=True)
class Entry:
    text: str
    sentence: str = ""


@dataclass(frozen=True)
class LeftOut:
    text: str
    reason: Reason
    position: int = 0  # the number of entries before it
    sentence: str = ""  # its own
    beside: str = ""  # the entry whose sentence it could be

    @property
    def is_sentence(self) -> bool:
        """Whether it would go back as an entry's sentence, and not as entries of its own."""
        return bool(self.beside) and any(piece.strip().count(" ") for piece in self.text.split(","))

    @property
    def can_be_put_back(self) -> bool:
        return self.reason not in (Reason.RUDE, Reason.REFUSED, Reason.REPEATED)


@dataclass(frozen=True)
class ParsedWords:
    entries: tuple[Entry, ...]
    left_out: tuple[LeftOut, ...] = ()
    notes: tuple[str, ...] = ()  # what was ambiguous, and how it was read


def by_reason(left_out: Iterable[LeftOut]) -> list[str]:
    """Name what was left out, in a line for each reason."""
    texts: dict[Reason, list[str]] = {}
    for each in left_out:
        texts.setdefault(each.reason, []).append(each.text)
    return [f"Left out {quoted(each)}. {reason.why}." for reason, each in texts.items()]


def quoted(texts: Iterable[str]) -> str:
    texts = list(dict.fromkeys(texts))
    shown = [f"“{text[:60]}{'…' if len(text) > 60 else ''}”" for text in texts[:_MAX_EXAMPLES]]
    more = f" and {len(texts) - _MAX_EXAMPLES} more" if len(texts) > _MAX_EXAMPLES else ""
    return ", ".join(shown) + more
