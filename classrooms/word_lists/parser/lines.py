"""A line of a list, and the numbers and bullets that mark it."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from classrooms.word_lists.parser.heuristics import has_letters, is_instruction, is_prose
from classrooms.word_lists.parser.shapes import Kind, Shape, shape_of

# Word's bullets are private characters, or letters such as Ø in a font of symbols.
_BULLET = r"(?:[*+>•·◦▪▫■□●○◆◇❖‣⁃☐☑☒✓✔✅➢➤►▶→★☆⭐♦§\ue000-\uf8ff]|[-–—Øü](?=\s))"
_MARKER = re.compile(
    rf"""(?:(?:{_BULLET}|\[[ x]?\]|_{{2,}})\ ?)*
    (?:[(\[#]?(?P<number>\d{{1,3}})(?:\ ?[.):,;\]–—-]+(?!\d)|\ |$|(?=[a-z]{{3}}))
      |\(?(?:[a-z]|[ivx]{{2,5}})[.)]\ )?\ ?""",
    re.IGNORECASE | re.VERBOSE,
)
_NEXT_NUMBER = re.compile(r"(?<=[ ,;])(?=\(?\d{1,3}(?:[.)] ?|- ?)[^\W\d])|(?<= )(?=\(?[a-z]\) )")
_BARE_NUMBERS = re.compile(r"(?:\d{1,3} [^\W\d][^\s\d]*(?: [^\s\d]+)?(?: |$)){2,}")
_MARKDOWN_HEADING = re.compile(r"#+ (?=\D)")
_STRESSED = re.compile(r"\*+([\w'’ -]{1,30})\*+|\b([A-Z][A-Z'’-]+)\b")


@dataclass(frozen=True)
class Line:
    """A line of the list, or one cell of its words."""

    text: str
    number: int | None = None
    is_marked: bool = False  # by a number or a bullet
    in_table: bool = False  # with other cells in its row
    after_gap: bool = False
    column: int = 0  # among the words that stand side by side
    sentence: str = ""  # from a column that is headed as sentences
    beside: tuple[str, ...] = ()  # its row's other text, which may hold a sentence

    @property
    def is_item(self) -> bool:
        """Whether its marker or its place says that it belongs to the list."""
        return self.is_marked or self.in_table

    @cached_property
    def shape(self) -> Shape:
        return shape_of(self.text)


def without_marker(text: str) -> str:
    marker = _MARKER.match(text)
    return text[marker.end() :] if marker else text


def lines_in(cell: Line) -> list[Line]:
    """Take the marker off a cell's text. "1. ship 6. chat" gives two lines."""
    text = cell.text
    if heading := _MARKDOWN_HEADING.match(text):
        text = f"{text[heading.end() :].rstrip(':')}:"
    if _BARE_NUMBERS.fullmatch(text):
        items = re.split(r" (?=\d)", text)
    else:
        items = _NEXT_NUMBER.split(text) if without_marker(text) != text else [text]
    lines = []
    for place, item in enumerate(filter(has_letters, items)):
        marker = _MARKER.match(item)
        assert marker  # every part of it is optional
        body = item[marker.end() :].strip(" ;")
        if marker["number"] and not cell.beside:
            body = _with_stressed_word_first(body)
        line = replace(
            cell,
            text=body.replace("**", ""),
            number=int(marker["number"]) if marker["number"] else None,
            is_marked=bool(marker[0]),
            after_gap=cell.after_gap and not place,
            column=cell.column + place,
        )
        if has_letters(line.text):
            lines.append(line)
    return lines


def _with_stressed_word_first(text: str) -> str:
    """Turn "The **ship** is big." and "The SHIP is big." into a word and its sentence."""
    stressed = [starred or upper for starred, upper in _STRESSED.findall(text)]
    plain = text.replace("*", "")
    if (
        len(stressed) != 1
        or not is_prose(plain)
        or is_instruction(plain)
        or stressed[0] in ("TV", "ABC", "OK", "USA")
    ):
        return text
    return f"{stressed[0]} - {plain}" if shape_of(plain).kind is Kind.PROSE else text
