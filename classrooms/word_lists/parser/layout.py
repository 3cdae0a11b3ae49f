"""Judges how a whole list is laid out, before any of its lines is read."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from classrooms.word_lists.parser import heuristics as looks
from classrooms.word_lists.parser.heuristics import (
    FORM_LABELS,
    WEEKDAYS,
    WORD_HEADINGS,
    tokens,
)
from classrooms.word_lists.parser.lines import Line
from classrooms.word_lists.parser.shapes import Kind, series_in

CONTENT = (Kind.WORD, Kind.PHRASE, Kind.SERIES, Kind.PAIR)
_ONE_WORD_TEXT = re.compile(r"[A-Z][a-z]{3,}\.")  # a definition such as "Quiet."
BELOW_A_WORD = re.compile(
    r"(?i)(?:(?:definition|meaning|def|sentence|example|ex|(?:syn|ant)onyms?)\.?)? ?[:=] "
)


@dataclass(frozen=True)
class Layout:
    is_marked: bool  # its entries have numbers or bullets
    is_lower: bool  # its entries are in small letters
    is_upper: bool
    has_rows: bool  # spaces part its entries
    has_definitions: bool  # on their entries' lines
    has_text_below: bool  # a sentence or a definition under each entry
    has_sections: bool  # blank lines part groups of entries, and not every line

    @classmethod
    def of(cls, lines: list[Line]) -> "Layout":
        content = [line for line in lines if line.shape.kind in CONTENT and not is_label(line)]
        words = [line for line in content if _is_lone_entry(line)]
        below = [
            line
            for above, line in pairwise(lines)
            if _is_lone_entry(above) and _may_be_text_of(line, above)
        ]
        are_long = [
            len(tokens(line.text)) > 2 for line in below if not looks.is_instruction(line.text)
        ]
        has_text_below = len(are_long) > 1 and 2 * len(below) > len(words)
        has_text_below = has_text_below and (any(are_long) or len(below) == len(words))
        if has_text_below:
            texts = set(below)
            content = [line for line in content if line not in texts]
        heads = [line.shape.head for line in content if not series_in(line.shape.tail)]
        heads = [head for head in heads if not looks.is_name(head)]
        heads += [line.shape.tail for line in lines if series_in(line.shape.tail)]
        tails = [line.shape.tail for line in content if line.shape.kind is Kind.PAIR]
        phrases = [line for line in content if line.shape.kind is Kind.PHRASE]
        rows = [line for line in phrases if not line.is_item and not is_sentence_like(line.text)]
        known = [line for line in words if " " in line.shape.head]
        are_compounds = bool(known) and all(len(tokens(line.text)) < 3 for line in rows)
        return cls(
            is_marked=_is_most(line.is_marked for line in content) and len(content) > 1,
            is_lower=_is_most(head[:1].islower() for head in heads),
            is_upper=_is_most(head.isupper() for head in heads),
            has_rows=2 * len(rows) > len(content) and not are_compounds,
            has_definitions=_is_most(not looks.is_single(t) and not series_in(t) for t in tails),
            has_text_below=has_text_below,
            has_sections=not _is_most(line.after_gap for line in lines[1:]),
        )

    def stands_out(self, text: str) -> bool:
        """Whether its capitals set it apart from the list's entries."""
        if text.isupper() and len(text) > 1:
            return not self.is_upper
        return looks.is_capitalized(text) and (self.is_lower or self.is_upper)


def _is_most(answers: Iterable[bool]) -> bool:
    answers = list(answers)
    return any(answers) and 2 * sum(answers) >= len(answers)


def is_label(line: Line) -> bool:
    """Whether it is like "Test: Friday" or "Challenge: because"."""
    head = line.shape.head.lower()
    is_named = head in FORM_LABELS or head in WORD_HEADINGS or head in WEEKDAYS
    return line.shape.kind is Kind.PAIR and is_named and line.number is None


def is_sentence_like(text: str) -> bool:
    words = tokens(text)
    is_begun = words[0].istitle() and words[0] != "I" and not text.istitle()
    return is_begun and len(words) > 2 and looks.has_function_word(text)


def _is_lone_entry(line: Line) -> bool:
    """Whether it is an entry with nothing beside it but, perhaps, its part of speech."""
    is_tagged = (
        line.shape.kind is Kind.PAIR and looks.bare(line.shape.tail) in looks.PARTS_OF_SPEECH
    )
    return is_tagged or (line.shape.kind is Kind.WORD and not _ONE_WORD_TEXT.fullmatch(line.text))


def _may_be_text_of(line: Line, above: Line) -> bool:
    if line.number is not None or line.in_table:
        return False
    has_same_bullet = line.is_marked and above.is_marked and above.number is None
    is_phrase = line.shape.kind is Kind.PHRASE and not has_same_bullet
    is_phrase = is_phrase or bool(_ONE_WORD_TEXT.fullmatch(line.text))
    return is_phrase or looks.is_prose(line.text) or bool(BELOW_A_WORD.match(line.text))
