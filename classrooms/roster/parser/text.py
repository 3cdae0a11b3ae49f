"""Turns text into a table: finds its separator, or reads it as a plain list of students."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from classrooms.list_files.refusals import MAX_CELLS, MAX_CHARACTERS, MAX_ROWS
from classrooms.names import clean_cell
from classrooms.roster.parser import limits
from classrooms.roster.parser.heuristics import (
    BULLETS,
    comma_parts,
    given_share,
    has_letters,
    is_suffix,
    is_title,
    split_group_label,
    without_extras,
    without_marker,
)
from classrooms.roster.parser.results import Notes, quote
from classrooms.roster.parser.table import (
    OWN_HEADING,
    ROWS_SEARCHED,
    Row,
    Table,
    header_strength,
    make_row,
    make_table,
)

SPACES = "  "  # stands for any run of two or more, as between the columns of a printout
_LINE_BREAKS = "\r\v\f\x1e\x85\u2028\u2029"
_CONTENT = re.compile(r"[^\s,;|][^\n]*")
_RULE = re.compile(r"[-=_+|:\s]{3,}")
# Commas come late because they also occur inside cells: "Brindlow, Maya".
_SEPARATORS = ("\t", ";", "|", ",", SPACES)
_EXCEL_HINT = re.compile(r'"?sep=.?"?', re.IGNORECASE)
_WIDE_COMMAS = str.maketrans("，、،；", ",,,;")
_BETWEEN_STUDENTS = re.compile(rf"[;|]|\s(?:[{BULLETS}]|\d{{1,3}}[.)])\s?(?=[^\W\d])")
_AND = re.compile(r"(?:^|\s)(?:and|&|/)\s")


class Line(NamedTuple):
    number: int
    text: str


def repair_text(text: str, notes: Notes) -> str:
    """Repair garbled accents ("JosÃ©") and HTML entities ("O&#39;Tarrow").

    Call it before splitting cells, or an entity's semicolon would pass for a separator.
    """
    import ftfy  # slow to load, and seldom needed

    # Repair is slow on megabytes, and text that long is seldom one class.
    repaired = ftfy.fix_encoding(text) if len(text) <= MAX_CHARACTERS else text
    if repaired != text:
        notes.add(
            "Accented letters were garbled in this list and have been repaired, so check them."
        )
    return ftfy.fixes.unescape_html(repaired)


def numbered_lines(text: str) -> list[Line]:
    """The lines that hold anything. Stops as soon as there are too many."""
    text = text.replace("\r\n", "\n").replace("\0", "").replace("\ufeff", "")
    for line_break in _LINE_BREAKS:
        text = text.replace(line_break, "\n")
    lines: list[Line] = []
    number, counted_to = 1, 0
    for count, match in enumerate(_CONTENT.finditer(text)):
        if count >= MAX_ROWS:
            raise limits.too_many_students()
        start = text.rfind("\n", 0, match.start()) + 1
        number += text.count("\n", counted_to, start)
        counted_to = start
        line = text[start : match.end()].rstrip(",;| \t")
        if len(line) > limits.MAX_LINE_LENGTH:
            raise limits.ADVICE.too_large(f"{limits.MAX_LINE_LENGTH:,} characters on a line")
        if not _RULE.fullmatch(line):
            lines.append(Line(number, line))
    if sum(len(line.text) for line in lines) > MAX_CHARACTERS:
        raise limits.ADVICE.too_large(f"{MAX_CHARACTERS:,} characters of text")
    if sum(line.text.count(mark) for line in lines for mark in ",;|\t") > MAX_CELLS:
        raise limits.ADVICE.too_many_cells()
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


def parse_table(lines: Sequence[Line], notes: Notes) -> Table:
    """Make a table of the lines: by their separator, or else with one student in each row."""
    if lines and _EXCEL_HINT.fullmatch(lines[0].text):
        lines = lines[1:]
    is_own_export = bool(lines) and lines[0].text.endswith(f',"{OWN_HEADING}"')
    separator = "," if is_own_export else _separator_of_header(lines[:ROWS_SEARCHED])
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


def plain_rows(lines: Sequence[Line], notes: Notes) -> list[Row]:
    rows: list[Row] = []
    for number, line in lines:
        text = _unquoted(line.strip())
        students = _students_on(text)
        # In a file, quotes hold a cell's lines together. In a workbook, they share a number.
        if (line.endswith('"') and line.count('"') % 2) or (rows and rows[-1].number == number):
            notes.add(
                "Read as a student, though it is part of a longer cell", quote(clean_cell(text))
            )
        if len(students) > 1 and len(lines) > 1:
            notes.add("Read as more than one student", f"{quote(clean_cell(text))} (line {number})")
        rows.extend(Row(number, (student,)) for student in students)
        if len(rows) > MAX_ROWS:
            raise limits.too_many_students()
    return rows


def split_at_and(text: str) -> list[str]:
    """Split "Maya and Leo", but not a title or a remark that has an "and" in it."""
    if not _AND.search(text):
        return [text]
    cell = clean_cell(text)
    if is_title(cell) or not _AND.search(without_extras(cell)):
        return [text]
    return [part for part in _AND.split(text) if part.strip()]


def _unquoted(text: str) -> str:
    if text.startswith("“") and text.endswith("”"):
        return text[1:-1]
    if text.count('"') % 2:
        return text.strip('"')
    if text.startswith('"') and text.endswith('"'):
        return text[1:-1].replace('""', '"')
    return text


def _students_on(text: str) -> list[str]:
    students: list[str] = []
    for piece in _BETWEEN_STUDENTS.split(text):
        for part in _split_series(piece):
            students.extend(split_at_and(part))
    return [student for student in students if student.strip()]


def _split_series(text: str) -> list[str]:
    """Split a series of names. Two pieces are one name ("Brindlow, Maya") unless each is whole."""
    cell = clean_cell(text)
    if is_title(cell):
        return [text]
    tabbed = [part.strip() for part in text.split("\t") if has_letters(part)]
    if len(tabbed) > 2 or (len(tabbed) == 2 and all(" " in part for part in tabbed)):
        return tabbed
    parts = comma_parts(without_extras(cell))
    # "García López, María José" has two words on each side too, but begins with no first name.
    are_whole = all(" " in part for part in parts) and given_share(parts[:1]) > 0
    return comma_parts(text) if len(parts) > 2 or (len(parts) == 2 and are_whole) else [text]
