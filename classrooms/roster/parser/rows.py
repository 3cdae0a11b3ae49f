"""Chooses the rows that are students: not adults, leavers, headings or a child's further rows."""

from collections.abc import Iterator

from classrooms.names import fold, word_set, words_of
from classrooms.roster.parser.columns import columns_holding, headings_of
from classrooms.roster.parser.heuristics import looks_like_name
from classrooms.roster.parser.results import Layout, Notes, quote
from classrooms.roster.parser.table import NAME_COLUMNS, ColumnKind, Row, Table, read_heading

NOT_A_NAME = "because they do not look like a student’s name"
_ADULT_ROLES = word_set(
    """teacher coteacher instructor aide assistant ta staff admin administrator principal proctor
    parent guardian relative observer designer maestro maestra profesor profesora docente
    teacherenrollment taenrollment observerenrollment"""
)
_GONE = word_set("tobedeleted deleted inactive withdrawn dropped transferred inactivo baja")
_NO = word_set("false no n 0 inactive")
# Canvas adds one to every gradebook.
_PLACEHOLDERS = ({"test", "student"},)


def student_rows(table: Table, layout: Layout, notes: Notes) -> Iterator[Row]:
    """Yield one row for each student. Every row that is skipped gets a note."""
    headings = headings_of(table)
    roles, statuses, enabled, ids, guardians = (
        columns_holding(headings, kind)[:3]
        for kind in (
            *(ColumnKind.ROLE, ColumnKind.STATUS, ColumnKind.ENABLED),
            *(ColumnKind.STUDENT_ID, ColumnKind.GUARDIAN),
        )
    )
    grades = None if roles else _oneroster_grades(table, notes)
    seen: set[tuple[str, ...]] = set()
    for row in table.rows:
        cells = [text for column in layout.chosen_columns if (text := row.cell(column))]
        shown = " ".join(cells)
        identity = (" ".join(words_of(shown)), *map(row.cell, ids))
        # With no id, only a list of guardians has a reason to give a whole name twice.
        is_identified = any(identity[1:]) or (bool(guardians) and " " in shown)
        if any(_ADULT_ROLES.intersection(words_of(row.cell(column))) for column in roles):
            notes.left_out("because the list says they are not students", row.number, shown)
        elif grades is not None and not row.cell(grades):
            notes.left_out("because they have no grade, and so may be adults", row.number, shown)
        elif _has_left(row, statuses, enabled):
            notes.left_out("because the list says they have left", row.number, shown)
        elif _repeats_headings(table, cells):
            notes.left_out("as a heading", row.number, shown)
        elif set(words_of(shown)) in _PLACEHOLDERS:
            notes.left_out(NOT_A_NAME, row.number, shown)
        elif layout.chosen_columns and not cells:
            stray = next(filter(looks_like_name, row.filled), "")
            notes.left_out("because the name column is empty there", row.number, stray)
        elif cells and is_identified and identity in seen:
            notes.left_out("as a further row about the same student", row.number, shown)
        else:
            if any("\n" in "".join(row.cells[c : c + 1]).strip() for c in layout.chosen_columns):
                notes.add("Read as one student, though the cell has several lines", quote(shown))
            seen.add(identity)
            yield row


def _has_left(row: Row, statuses: list[int], enabled: list[int]) -> bool:
    return any(_GONE.intersection(words_of(row.cell(column))) for column in statuses) or any(
        fold(row.cell(column)) in _NO for column in enabled
    )


def _oneroster_grades(table: Table, notes: Notes) -> int | None:
    """Return the column of grades in a OneRoster 1.2 users.csv, if any row fills it.

    That file lists adults too, and their roles are in another. Only students have a grade.
    """
    columns = {fold(table.heading(column)): column for column in range(table.width)}
    if not {"sourcedid", "enableduser"} <= columns.keys():
        return None
    notes.add(
        "This OneRoster file does not say who is a student, since that is in roles.csv. "
        "Leave out any teacher or parent who is listed here."
    )
    grades = columns.get("grades")
    return grades if grades is not None and table.values(grades) else None


def _repeats_headings(table: Table, cells: list[str]) -> bool:
    if not table.header or not cells:
        return False
    return all(
        read_heading(text).holds in NAME_COLUMNS and fold(text) in map(fold, table.header.filled)
        for text in cells
    )
