"""Chooses the name columns by what is in them, for a table whose headings do not say."""

import re
from statistics import mean

from classrooms.roster.parser import limits
from classrooms.roster.parser.given_names import given_share
from classrooms.roster.parser.headings import Holds, read_heading
from classrooms.roster.parser.notes import Notes, quote
from classrooms.roster.parser.results import Layout
from classrooms.roster.parser.table import Table
from classrooms.roster.parser.whole_names import starts_with_particle
from classrooms.roster.parser.wording import (
    is_title,
    looks_like_name,
    without_extras,
    without_numbering,
)

EVERY_CELL = Layout()
_ROWS_SAMPLED = 60
_COUNTER = re.compile(r"\d{1,2}[.)]?")

Columns = dict[int, list[str]]


def layout_from_contents(table: Table, notes: Notes) -> Layout:
    if table.width == 1:
        return Layout(whole=0)
    rows = [row for row in table.rows[:_ROWS_SAMPLED] if not all(map(is_title, row.filled))]
    sample = Table(tuple(rows), table.header, typed_commas=table.typed_commas)
    columns = unclaimed_name_columns(sample)
    if not columns:
        raise limits.no_names()
    if len(columns) > 1 and _is_a_spread_of_students(sample, columns):
        notes.add(
            "Names stand side by side here, and each was read as a different student. "
            "If a line is one student, choose the columns for the first and last name."
        )
        return EVERY_CELL

    layout = _choose(sample, columns)
    if layout.given is not None and layout.family is not None:
        notes.add(
            f"No heading says which is which, so {quote(table.label(layout.given))} was read as "
            f"first names and {quote(table.label(layout.family))} as last names."
        )
    elif layout.whole is not None:
        label = quote(table.label(layout.whole))
        notes.add(f"No heading says where the names are, so they were read from {label}.")
    for column in columns:
        if column not in layout.chosen_columns:
            notes.add("These columns may hold names too, and were not read", table.label(column))
    return layout


def unclaimed_name_columns(table: Table) -> Columns:
    """The columns that mostly hold names, under no heading that says otherwise."""
    columns: Columns = {}
    for column in range(table.width):
        values = table.values(column)
        names = [without_extras(without_numbering(v)) for v in values if looks_like_name(v)]
        is_unclaimed = read_heading(table.heading(column)).holds is Holds.UNKNOWN
        if is_unclaimed and 2 * len(names) > len(values):
            columns[column] = names
    # The same name all the way down is the teacher's or the school's, unless it is all there is.
    varied = {c: names for c, names in columns.items() if len(names) < 3 or len(set(names)) > 1}
    return varied if len(varied) > 1 or any(map(_are_whole, varied.values())) else columns


def _are_whole(names: list[str]) -> bool:
    return sum(" " in name or "," in name for name in names) > 0.7 * len(names)


def _is_a_spread_of_students(table: Table, columns: Columns) -> bool:
    """Whether this is a seating chart or a series of names, and no row is one student."""
    rows = table.rows
    widths = [len(row.filled) for row in rows]
    others = [cell for row in rows for cell in row.filled if not looks_like_name(cell)]
    if len(rows) == 1 and (table.typed_commas or widths[0] > 2) and 4 * len(others) <= widths[0]:
        return True
    # Ids, dates or addresses all the way down make each row a record of one student.
    details = [text for text in others if not is_title(text) and not _COUNTER.fullmatch(text)]
    if table.header or len(details) >= 0.8 * len(rows):
        return False
    if all(map(_are_whole, columns.values())):
        # "García López, María José" has two words on each side, but first names on only one.
        first, second, *rest = map(given_share, columns.values())
        return bool(rest) or abs(first - second) < 0.5
    if len(columns) > 3 or (table.typed_commas and mean(widths) > 2.4):
        return True
    return len(rows) > 1 and all(given_share(names) >= 0.5 for names in columns.values())


def _choose(table: Table, columns: Columns) -> Layout:
    # A column that few rows fill holds middle names or remarks.
    fullest = max(map(len, columns.values()))
    first, *rest = [column for column, names in columns.items() if 2 * len(names) >= fullest]
    if not rest:
        return Layout(whole=first)
    second = rest[0]
    lean = _givenness(columns[second]) - _givenness(columns[first])
    has_commas = any("," in name for name in columns[first])
    if _are_whole(columns[first]) and (has_commas or (lean < 0.3 and not table.typed_commas)):
        return Layout(whole=first)
    # First, middle, last.
    if len(rest) > 1 and rest[1] == second + 1 and _are_middle_names(columns, first, second):
        return Layout(given=first, family=rest[1])
    family_first = lean > -0.3 if table.typed_commas else lean > 0.2
    if family_first:
        return Layout(given=second, family=first)
    return Layout(given=first, family=second)


def _givenness(names: list[str]) -> float:
    return given_share(names) - mean(map(starts_with_particle, names))


def _are_middle_names(columns: Columns, first: int, second: int) -> bool:
    middles, lasts = columns[second], columns[second + 1]
    if mean(len(name.rstrip(".")) == 1 for name in middles) > 0.5 or len(middles) < len(lasts):
        return not _are_whole(lasts)
    return min(given_share(columns[first]), given_share(middles)) > given_share(lasts) + 0.2
