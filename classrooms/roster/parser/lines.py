"""Cuts text into numbered lines, and lines into cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from classrooms.roster.parser import limits
from classrooms.roster.parser.table import Row, make_row

SPACES = "  "  # stands for any run of two or more, as between the columns of a printout

_LINE_BREAKS = "\r\v\f\x1e\x85\u2028\u2029"
_CONTENT = re.compile(r"[^\s,;|][^\n]*")
_RULE = re.compile(r"[-=_+|:\s]{3,}")


class Line(NamedTuple):
    number: int
    text: str


def numbered_lines(text: str) -> list[Line]:
    """The lines that hold anything. Stops as soon as there are too many."""
    text = text.replace("\r\n", "\n").replace("\0", "").replace("\ufeff", "")
    for line_break in _LINE_BREAKS:
        text = text.replace(line_break, "\n")
    lines: list[Line] = []
    number, counted_to = 1, 0
    for count, match in enumerate(_CONTENT.finditer(text)):
        if count >= limits.MAX_ROWS:
            raise limits.too_many_students()
        start = text.rfind("\n", 0, match.start()) + 1
        number += text.count("\n", counted_to, start)
        counted_to = start
        line = text[start : match.end()].rstrip(",;| \t")
        if len(line) > limits.MAX_LINE_LENGTH:
            raise limits.too_large(f"{limits.MAX_LINE_LENGTH:,} characters on a line")
        if not _RULE.fullmatch(line):
            lines.append(Line(number, line))
    if sum(len(line.text) for line in lines) > limits.MAX_CHARACTERS:
        raise limits.too_large(f"{limits.MAX_CHARACTERS:,} characters of text")
    if sum(line.text.count(mark) for line in lines for mark in ",;|\t") > limits.MAX_CELLS:
        raise limits.too_many_cells()
    return lines


def split_cells(lines: Sequence[Line], separator: str) -> list[Row]:
    if separator == SPACES:
        return [make_row(n, re.split(r"\s{2,}", text.strip())) for n, text in lines]
    try:
        return list(_quoted_rows(lines, separator))
    except csv.Error:
        # A stray quotation mark must not swallow the students below it.
        return [make_row(n, _cells_of_one_line(text, separator)) for n, text in lines]


def _quoted_rows(lines: Sequence[Line], separator: str) -> Iterator[Row]:
    texts = (f"{line.text}\n" for line in lines)
    reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=True)
    first_line = 0
    for cells in reader:
        yield make_row(lines[first_line].number, cells)
        first_line = reader.line_num


def _cells_of_one_line(text: str, separator: str) -> list[str]:
    if text.count('"') % 2:
        text = text.replace('"', "")
    return next(csv.reader([text], delimiter=separator, skipinitialspace=True), [])
