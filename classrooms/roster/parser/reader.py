"""The two ways in, and the steps from a table to a Reading."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from classrooms.roster.parser import limits
from classrooms.roster.parser.decoding import decode, repair_garbled_accents, without_entities
from classrooms.roster.parser.entries import Entry, entries_of
from classrooms.roster.parser.guessed_layout import layout_from_contents
from classrooms.roster.parser.headed_layout import layout_from_headings
from classrooms.roster.parser.header import make_table
from classrooms.roster.parser.limits import UnreadableList
from classrooms.roster.parser.lines import Line, numbered_lines
from classrooms.roster.parser.names import MAX_NAME_LENGTH, Name, clean_name
from classrooms.roster.parser.notes import Notes, note_doubtful_names, quote
from classrooms.roster.parser.results import Layout, Reading
from classrooms.roster.parser.separators import table_of
from classrooms.roster.parser.table import Table
from classrooms.roster.parser.whole_names import Style, family_comes_first, split_name
from classrooms.roster.parser.workbook import Sheet, is_archive, read_sheets

_MAX_WORDS_IN_A_NAME = 7


def read_text(text: str, layout: Layout | None = None) -> Reading:
    """Read a pasted list. Raises UnreadableList, and nothing else."""
    if len(text) > limits.MAX_BYTES or len(text.encode(errors="replace")) > limits.MAX_BYTES:
        raise limits.too_many_bytes()
    return _read_text(text, layout, Notes())


def read_file(data: bytes, layout: Layout | None = None) -> Reading:
    """Read a CSV, TSV, text or .xlsx file. Raises UnreadableList, and nothing else."""
    if len(data) > limits.MAX_BYTES:
        raise limits.too_many_bytes()
    notes = Notes()
    if is_archive(data):
        return _read_table(_table_of_workbook(read_sheets(data, notes), notes), layout, notes)
    return _read_text(decode(data, notes), layout, notes)


def _read_text(text: str, layout: Layout | None, notes: Notes) -> Reading:
    lines = numbered_lines(without_entities(repair_garbled_accents(text, notes)))
    if not lines:
        raise limits.empty_list()
    return _read_table(table_of(lines, notes), layout, notes)


def _table_of_workbook(sheets: Sequence[Sheet], notes: Notes) -> Table:
    if not sheets:
        raise limits.empty_list()
    # A sheet with name headings is a better bet than the instructions that may come before it.
    headed = (sheet for sheet in sheets if make_table(sheet.rows[:40]).header)
    sheet = next(headed, sheets[0])
    for other in sheets:
        if other is not sheet:
            remark = f"Only the sheet {quote(clean_name(sheet.title))} was read, and not"
            notes.add(remark, quote(clean_name(other.title)))
    if len(sheet.rows) > limits.MAX_ROWS:
        raise limits.too_many_students()
    if sum(len(row.cells) for row in sheet.rows) > limits.MAX_CELLS:
        raise limits.too_many_cells()
    if any(len(row.cells) > 1 for row in sheet.rows):
        return make_table(sheet.rows)
    # One column can hold anything that a paste can, even a CSV file that Excel did not split.
    numbered_lines("\n".join(row.cells[0] for row in sheet.rows))  # for its limits
    lines = [
        Line(row.number, line.text) for row in sheet.rows for line in numbered_lines(row.cells[0])
    ]
    return table_of(lines, notes)


def _read_table(table: Table, chosen: Layout | None, notes: Notes) -> Reading:
    if not table.rows:
        raise limits.no_names()
    if table.width > limits.MAX_COLUMNS:
        raise limits.too_many_students() if len(table.rows) == 1 else limits.too_many_columns()
    layout = chosen or layout_from_headings(table, notes) or layout_from_contents(table, notes)
    if any(not 0 <= column < table.width for column in layout.chosen_columns):
        raise UnreadableList("This list has no such column. Choose the name columns again.")
    if layout.given is not None and layout.given == layout.family:
        raise UnreadableList("Choose two different columns for the first and the last name.")

    entries = list(islice(entries_of(table, layout, notes), limits.MAX_STUDENTS + 1))
    if len(entries) > limits.MAX_STUDENTS:
        raise limits.too_many_students()
    wholes = [entry.text for entry in entries if entry.family is None]
    if chosen is None and len(wholes) == len(entries) and family_comes_first(wholes):
        layout = replace(layout, family_first=True)
        notes.add("The last name seems to come first in each name, and was read that way.")

    if len(entries) == 1 and entries[0].text.count(" ") >= _MAX_WORDS_IN_A_NAME:
        raise UnreadableList(
            "These names run together. Put one student on each line, or commas between them."
        )

    style = Style.of(wholes)
    names = tuple(_name_of(entry, style, layout, notes) for entry in entries)
    if not names:
        raise limits.no_names()
    note_doubtful_names(names, notes)
    columns = tuple(map(table.label, range(table.width))) if table.header or table.width > 1 else ()
    return Reading(names, notes.sentences(), columns, layout)


def _name_of(entry: Entry, style: Style, layout: Layout, notes: Notes) -> Name:
    if entry.family is None:
        given, family = split_name(entry.text, style, layout.family_first, notes)
    else:
        given, family = entry.text, entry.family
    name = Name(given, family) if clean_name(given) else Name(family, "")
    if max(len(given), len(family)) > MAX_NAME_LENGTH:
        notes.add(f"Cut short, since a name holds {MAX_NAME_LENGTH} letters", quote(str(name)))
    return name
