"""Chooses the name columns of a table by their headings."""

from classrooms.roster.parser.guessed_layout import unclaimed_name_columns
from classrooms.roster.parser.headings import Heading, Holds, read_heading
from classrooms.roster.parser.names import words_of
from classrooms.roster.parser.notes import Notes, quote
from classrooms.roster.parser.results import Layout
from classrooms.roster.parser.table import Table


def headings_of(table: Table) -> list[Heading]:
    return [read_heading(table.heading(column)) for column in range(table.width)]


def columns_holding(headings: list[Heading], *kinds: Holds) -> list[int]:
    """Those that name the student come first, then the rest from left to right."""
    found = [column for column, heading in enumerate(headings) if heading.holds in kinds]
    return sorted(found, key=lambda column: not headings[column].names_the_student)


def layout_from_headings(table: Table, notes: Notes) -> Layout | None:
    headings = headings_of(table)

    def choices(*kinds: Holds) -> list[int]:
        return [column for column in columns_holding(headings, *kinds) if table.values(column)]

    givens = choices(Holds.GIVEN)
    families = choices(Holds.FAMILY)
    wholes = choices(Holds.WHOLE, Holds.WHOLE_FAMILY_FIRST)
    nicknames = choices(Holds.NICKNAME)
    layout = _choose(table, headings, givens or ([] if wholes else nicknames), families, wholes)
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


def _choose(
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
    return Layout(whole=whole, family_first=headings[whole].holds is Holds.WHOLE_FAMILY_FIRST)


def _repeats(table: Table, *, part: int, whole: int) -> bool:
    """Whether one column mostly repeats words of the other."""
    repeated = sum(
        not set(words_of(row.cell(part))).isdisjoint(words_of(row.cell(whole)))
        for row in table.rows
    )
    return 2 * repeated > len(table.values(part))
