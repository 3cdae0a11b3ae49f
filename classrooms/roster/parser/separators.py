"""Decides whether text is a table or a plain list, and what separates its cells."""

import re
from collections.abc import Sequence

from classrooms.roster.parser.header import ROWS_SEARCHED, header_strength, make_table
from classrooms.roster.parser.lines import SPACES, Line, split_cells
from classrooms.roster.parser.names import clean_cell
from classrooms.roster.parser.notes import Notes
from classrooms.roster.parser.plain_lists import plain_rows
from classrooms.roster.parser.table import Row, Table, make_row
from classrooms.roster.parser.whole_names import is_suffix
from classrooms.roster.parser.wording import is_title, split_group_label, without_marker

# Commas come late because they also occur inside cells: "Brindlow, Maya".
_SEPARATORS = ("\t", ";", "|", ",", SPACES)
_EXCEL_HINT = re.compile(r'"?sep=.?"?', re.IGNORECASE)
_WIDE_COMMAS = str.maketrans("，、،；", ",,,;")


def table_of(lines: Sequence[Line], notes: Notes) -> Table:
    if lines and _EXCEL_HINT.fullmatch(lines[0].text):
        lines = lines[1:]
    separator = _separator_of_header(lines[:ROWS_SEARCHED])
    if separator:
        return make_table(split_cells(lines, separator))

    lines = [_without_lead_in(line, notes) for line in lines]
    separator = _separator_of_most_lines(lines)
    if separator is None:
        return make_table(plain_rows(lines, notes))
    rows = [_with_suffixes_joined(row) for row in split_cells(lines, separator)]
    typed = separator == "," and 2 * sum(", " in line.text for line in lines) >= sum(
        "," in line.text for line in lines
    )
    table = make_table(rows, typed_commas=typed)
    if table.header and typed:
        # Under one heading, such as "Student Name", commas cannot be dividing columns.
        return make_table(plain_rows(lines, notes))
    return table


def _without_lead_in(line: Line, notes: Notes) -> Line:
    label, text = split_group_label(without_marker(line.text))
    if label:
        notes.left_out("as a heading", line.number, clean_cell(label))
    return Line(line.number, text.translate(_WIDE_COMMAS))


def _separator_of_header(lines: Sequence[Line]) -> str | None:
    def strength(separator: str) -> int:
        if not any(separator in line.text for line in lines):
            return 0
        header = make_table(split_cells(lines, separator)).header
        return header_strength(header) if header and len(header.cells) > 1 else 0

    found = {separator: strength(separator) for separator in _SEPARATORS}
    # "ID⇥Last, First" has two headings for commas as well, but tabs and semicolons are never
    # part of a heading.
    for separator in _SEPARATORS:
        if found[separator] > 1:
            return separator
    return next((separator for separator in _SEPARATORS if found[separator]), None)


def _separator_of_most_lines(lines: Sequence[Line]) -> str | None:
    sample = lines[: 2 * ROWS_SEARCHED]
    for separator in _SEPARATORS:
        # Two spaces are a slip of the thumb; it takes three to line up columns.
        if separator == SPACES and not any("   " in line.text.strip() for line in sample):
            continue
        rows = [_with_suffixes_joined(row) for row in split_cells(sample, separator)]
        rows = [row for row in rows if row.filled]
        divided = sum(len(row.filled) > 1 for row in rows)
        undivided = sum(len(row.filled) == 1 and not is_title(row.filled[0]) for row in rows)
        if divided > undivided and (separator != SPACES or _lines_up(sample)):
            return separator
    return None


def _lines_up(lines: Sequence[Line]) -> bool:
    """Whether second cells start at one position, unlike words that are only widely spaced."""
    starts = [gap.end() for line in lines if (gap := re.search(r"\S\s{2,}", line.text))]
    return any(4 * starts.count(start) > 3 * len(starts) for start in starts)


def _with_suffixes_joined(row: Row) -> Row:
    cells: list[str] = []
    for cell in row.cells:
        if cells and len(cell) < 5 and is_suffix(cell):
            cells[-1] += f" {cell.strip()}"
        else:
            cells.append(cell)
    return make_row(row.number, cells)
