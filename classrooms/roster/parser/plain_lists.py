"""Reads a list that has one student on each line, or nearly so."""

import re
from collections.abc import Sequence

from classrooms.roster.parser import limits
from classrooms.roster.parser.given_names import given_share
from classrooms.roster.parser.lines import Line
from classrooms.roster.parser.names import clean_cell
from classrooms.roster.parser.notes import Notes, quote
from classrooms.roster.parser.table import Row
from classrooms.roster.parser.whole_names import comma_parts
from classrooms.roster.parser.wording import BULLETS, has_letters, is_title, without_extras

_BETWEEN_STUDENTS = re.compile(rf"[;|]|\s(?:[{BULLETS}]|\d{{1,3}}[.)])\s?(?=[^\W\d])")
_AND = re.compile(r"(?:^|\s)(?:and|&|/)\s")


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
        if len(rows) > limits.MAX_ROWS:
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
    """Two pieces make one name ("Brindlow, Maya") unless each is a whole name already."""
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
