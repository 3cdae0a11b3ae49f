"""Chooses a table's name columns: by their headings, or else by their contents."""

import re
from statistics import mean

from classrooms.names import words_of
from classrooms.roster.parser import limits
from classrooms.roster.parser.heuristics import (
    given_share,
    is_title,
    looks_like_name,
    starts_with_particle,
    without_extras,
    without_numbering,
)
from classrooms.roster.parser.results import Layout, Notes, quote
from classrooms.roster.parser.table import ColumnKind, Heading, Table, read_heading

EVERY_CELL = Layout()
_ROWS_SAMPLED = 60
_COUNTER = re.compile(r"\d{1,2}[.)]?")
Columns = dict[int, list[str]]


def headings_of(table: Table) -> list[Heading]:
    return [read_heading(table.heading(column)) for column in range(table.width)]


def columns_holding(headings: list[Heading], *kinds: ColumnKind) -> list[int]:
    """Return the columns of these kinds: those that name the student first, then left to right."""
    found = [column for column, heading in enumerate(headings) if heading.holds in kinds]
    return sorted(found, key=lambda column: not headings[column].names_the_student)


def layout_from_headings(table: Table, notes: Notes) -> Layout | None:
    headings = headings_of(table)

    def choices(*kinds: ColumnKind) -> list[int]:
        return [column for column in columns_holding(headings, *kinds) if table.values(column)]

    givens = choices(ColumnKind.GIVEN)
    families = choices(ColumnKind.FAMILY)
    wholes = choices(ColumnKind.WHOLE, ColumnKind.WHOLE_FAMILY_FIRST)
    nicknames = choices(ColumnKind.NICKNAME)
    layout = _choose_by_headings(
        table, headings, givens or ([] if wholes else nicknames), families, wholes
    )
    if layout is None:
        return None

    rivals = wholes if layout.whole is not None else givens + families + nicknames
    if layout.whole is None and len(layout.chosen_columns) == 1:
        unclaimed = list(unclaimed_name_columns(table))
        rivals += unclaimed
        if layout.family is not None and unclaimed:
            layout = Layout(given=unclaimed[0], family=layout.family)
            notes.add(f"{quote(table.label(unclaimed[0]))} was read as the first names.")
        elif layout.family is not None:
            notes.add("This list seems to have only last names, so they stand in for first names.")
    for column in rivals:
        if column not in layout.chosen_columns:
            notes.add(
                "These columns may hold names too, and were not read",
                f"{quote(table.label(column))} (column {column + 1})",
            )
    return layout


def _choose_by_headings(
    table: Table, headings: list[Heading], givens: list[int], families: list[int], wholes: list[int]
) -> Layout | None:
    given, family, whole = (found[0] if found else None for found in (givens, families, wholes))
    if whole is None:
        return Layout(given=given, family=family) if givens or families else None

    # Beside "Student", a bare "First Name" can be a parent's: the names themselves will tell.
    if given is not None and family is not None:
        is_anothers = (
            headings[whole].names_the_student
            and not headings[given].names_the_student
            and " " in table.values(whole)[0]
            and not _repeats(table, part=family, whole=whole)
        )
        if not is_anothers:
            return Layout(given=given, family=family)
    # "Nombre" beside "Apellido" is the first name; "Nom" beside "Prénom" is the last.
    elif family is not None and not _repeats(table, part=family, whole=whole):
        return Layout(given=whole, family=family)
    elif given is not None and not _repeats(table, part=given, whole=whole):
        return Layout(given=given, family=whole)
    return Layout(whole=whole, family_first=headings[whole].holds is ColumnKind.WHOLE_FAMILY_FIRST)


def _repeats(table: Table, *, part: int, whole: int) -> bool:
    """Whether one column mostly repeats words of the other."""
    repeated = sum(
        not set(words_of(row.cell(part))).isdisjoint(words_of(row.cell(whole)))
        for row in table.rows
    )
    return 2 * repeated > len(table.values(part))


def layout_from_contents(table: Table, notes: Notes) -> Layout:
    if table.width == 1:
        return Layout(whole=0)
    rows = [row for row in table.rows[:_ROWS_SAMPLED] if not all(map(is_title, row.filled))]
    sample = Table(tuple(rows), table.header, typed_commas=table.typed_commas)
    columns = unclaimed_name_columns(sample)
    if not columns:
        raise limits.no_names()
    if len(columns) > 1 and _has_a_student_per_cell(sample, columns):
        notes.add(
            "Names stand side by side here, and each was read as a different student. "
            "If a line is one student, choose the columns for the first and last name."
        )
        return EVERY_CELL

    layout = _choose_by_contents(sample, columns)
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
        is_unclaimed = read_heading(table.heading(column)).holds is ColumnKind.UNKNOWN
        if is_unclaimed and 2 * len(names) > len(values):
            columns[column] = names
    # The same name all the way down is the teacher's or the school's, unless it is all there is.
    varied = {c: names for c, names in columns.items() if len(names) < 3 or len(set(names)) > 1}
    return varied if len(varied) > 1 or any(map(_are_whole, varied.values())) else columns


def _are_whole(names: list[str]) -> bool:
    return sum(" " in name or "," in name for name in names) > 0.7 * len(names)


def _has_a_student_per_cell(table: Table, columns: Columns) -> bool:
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


def _choose_by_contents(table: Table, columns: Columns) -> Layout:
    # A column that few rows fill holds middle names or remarks.
    fullest = max(map(len, columns.values()))
    first, *rest = [column for column, names in columns.items() if 2 * len(names) >= fullest]
    if not rest:
        return Layout(whole=first)
    second = rest[0]
    lean = _first_name_score(columns[second]) - _first_name_score(columns[first])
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


def _first_name_score(names: list[str]) -> float:
    return given_share(names) - mean(map(starts_with_particle, names))


def _are_middle_names(columns: Columns, first: int, second: int) -> bool:
    middles, lasts = columns[second], columns[second + 1]
    if mean(len(name.rstrip(".")) == 1 for name in middles) > 0.5 or len(middles) < len(lasts):
        return not _are_whole(lasts)
    return min(given_share(columns[first]), given_share(middles)) > given_share(lasts) + 0.2
