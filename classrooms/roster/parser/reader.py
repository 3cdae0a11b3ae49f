"""Reads a paste or a file: makes a table, then takes a student's name from each row."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from classrooms.list_files import MAX_BYTES, UnreadableList, Workbook, open_file
from classrooms.list_files.refusals import MAX_CELLS, MAX_COLUMNS, MAX_ROWS
from classrooms.list_files.workbook import Sheet
from classrooms.names import MAX_NAME_LENGTH, Name, clean_cell, clean_name
from classrooms.roster.parser import limits
from classrooms.roster.parser.columns import (
    columns_holding,
    headings_of,
    layout_from_contents,
    layout_from_headings,
)
from classrooms.roster.parser.heuristics import (
    Style,
    family_comes_first,
    has_letters,
    is_title,
    looks_like_name,
    split_name,
    with_suffix_last,
    without_extras,
    without_middle_initials,
    without_numbering,
    without_placeholder,
)
from classrooms.roster.parser.results import Layout, Notes, ParsedList, note_doubtful_names, quote
from classrooms.roster.parser.rows import NOT_A_NAME, student_rows
from classrooms.roster.parser.table import (
    NAME_COLUMNS,
    OWN_HEADING,
    ColumnKind,
    Row,
    Table,
    make_row,
    make_table,
)
from classrooms.roster.parser.text import (
    Line,
    numbered_lines,
    parse_table,
    repair_text,
    split_at_and,
)
from classrooms.spreadsheets import unescape_formula

_MAX_WORDS_IN_A_NAME = 7


@dataclass(frozen=True)
class RawName:
    """One student's cells. With `family` None, `text` is a whole name still to be split."""

    text: str
    family: str | None = None
    is_exact: bool = False  # from our own export


def read_text(text: str, layout: Layout | None = None) -> ParsedList:
    """Read a pasted list. Raises UnreadableList, and nothing else."""
    if len(text) > MAX_BYTES or len(text.encode(errors="replace")) > MAX_BYTES:
        raise limits.ADVICE.too_many_bytes()
    return _read_text(text, layout, Notes())


def read_file(data: bytes, layout: Layout | None = None) -> ParsedList:
    """Read a CSV, TSV, text or .xlsx file. Raises UnreadableList, and nothing else."""
    opened, notes = open_file(data, limits.ADVICE), Notes()
    if isinstance(opened, Workbook):
        return _read_table(_table_of_workbook(opened, notes), layout, notes)
    if not opened.is_unicode:
        notes.add(
            "This file does not say how its accented letters are stored, so check them. "
            "If they look wrong, save it as “CSV UTF-8” and try again."
        )
    return _read_text(opened.text, layout, notes)


def _read_text(text: str, layout: Layout | None, notes: Notes) -> ParsedList:
    lines = numbered_lines(repair_text(text, notes))
    if not lines:
        raise limits.ADVICE.empty()
    return _read_table(parse_table(lines, notes), layout, notes)


def _rows_of(sheet: Sheet) -> list[Row]:
    return [make_row(*row) for row in sheet.rows]


def _table_of_workbook(workbook: Workbook, notes: Notes) -> Table:
    if workbook.has_unsaved_formulas:
        notes.add(
            "Some formulas in this workbook have no saved result, and were read as empty. "
            "If a student is missing, open the workbook, save it and try again."
        )
    if not (sheets := workbook.sheets):
        raise limits.ADVICE.empty()
    # A sheet with name headings is a better bet than the instructions that may come before it.
    headed = (sheet for sheet in sheets if make_table(_rows_of(sheet)[:40]).header)
    sheet = next(headed, sheets[0])
    for other in sheets:
        if other is not sheet:
            remark = f"Only the sheet {quote(clean_name(sheet.title))} was read, and not"
            notes.add(remark, quote(clean_name(other.title)))
    if sheet.hidden_rows:
        rows = "1 row is" if sheet.hidden_rows == 1 else f"{sheet.hidden_rows} rows are"
        notes.add(
            f"{rows} hidden or filtered out in this sheet, and so left out. "
            "To bring in everyone, show all the rows, save the workbook and try again."
        )
    if len(sheet.rows) > MAX_ROWS:
        raise limits.too_many_students()
    if sum(len(row.cells) for row in sheet.rows) > MAX_CELLS:
        raise limits.ADVICE.too_many_cells()
    if any(len(row.cells) > 1 for row in sheet.rows):
        return make_table(_rows_of(sheet))
    # One column can hold anything that a paste can, even a CSV file that Excel did not split.
    numbered_lines("\n".join(row.cells[0] for row in sheet.rows))  # for its limits
    lines = [
        Line(row.number, line.text) for row in sheet.rows for line in numbered_lines(row.cells[0])
    ]
    return parse_table(lines, notes)


def _read_table(table: Table, chosen: Layout | None, notes: Notes) -> ParsedList:
    if not table.rows:
        raise limits.no_names()
    if table.width > MAX_COLUMNS:
        raise limits.too_many_students() if len(table.rows) == 1 else limits.too_many_columns()
    layout = chosen or layout_from_headings(table, notes) or layout_from_contents(table, notes)
    if any(not 0 <= column < table.width for column in layout.chosen_columns):
        raise UnreadableList("This list has no such column. Choose the name columns again.")
    if layout.given is not None and layout.given == layout.family:
        raise UnreadableList("Choose two different columns for the first and the last name.")

    entries = list(islice(raw_names(table, layout, notes), limits.MAX_STUDENTS + 1))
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
    return ParsedList(names, notes.sentences(), columns, layout)


def _name_of(entry: RawName, style: Style, layout: Layout, notes: Notes) -> Name:
    if entry.family is None:
        given, family = split_name(entry.text, style, layout.family_first, notes)
    else:
        given, family = entry.text, entry.family
    if not entry.is_exact:
        given, family = _only_the_name(given, family, notes)
    name = Name(given, family) if clean_name(given) else Name(family, "")
    if max(len(given), len(family)) > MAX_NAME_LENGTH:
        notes.add(f"Cut short, since a name holds {MAX_NAME_LENGTH} letters", quote(str(name)))
    return name


def _only_the_name(given: str, family: str, notes: Notes) -> tuple[str, str]:
    """Take out what school records add to the name that a child goes by."""
    if not given or not family:
        return given, family
    listed = f"{given} {family}"
    real = without_placeholder(given), without_placeholder(family)
    if any(real) and not all(real):
        notes.add("These have only one name", quote(listed))
        return real
    given, family = with_suffix_last(given, family)
    if (short := without_middle_initials(given)) != given:
        notes.add("Middle initials were left off", quote(listed))
    return short, family


def raw_names(table: Table, layout: Layout, notes: Notes) -> Iterator[RawName]:
    """Yield the cells that name each student. Every row that is skipped gets a note."""
    for row in table.titles:
        notes.left_out("because they are above the headings", row.number, " ".join(row.filled))
    headings = headings_of(table)
    # Only a row of several headings that name the columns is beyond doubt.
    header = table.header
    if header and (len(header.filled) == 1 or not columns_holding(headings, *NAME_COLUMNS)):
        notes.left_out("as a heading", header.number, " ".join(header.filled))
    second_family = columns_holding(headings, ColumnKind.SECOND_FAMILY)[:1]
    own = next((c for c in range(table.width) if table.heading(c) == OWN_HEADING), None)
    for row in student_rows(table, layout, notes):
        if row.cell(own) and row.cell(layout.given):
            given, family = (unescape_formula(row.cell(c)) for c in (layout.given, layout.family))
            yield RawName(given, family, is_exact=True)
        elif layout.given is not None and layout.family is not None:
            family_columns = dict.fromkeys([layout.family, *second_family])
            family = " ".join(filter(None, map(row.cell, family_columns)))
            yield from _from_two_columns(table, row, row.cell(layout.given), family, notes)
        elif layout.chosen_columns:
            text = _name_in(_cell_with_overflow(table, row, layout), row, notes)
            if text:
                yield RawName(text, None if layout.given is None else "")
        else:
            for cell in row.filled:
                texts = (_name_in(clean_cell(part), row, notes) for part in split_at_and(cell))
                yield from (RawName(text) for text in texts if text)


def _cell_with_overflow(table: Table, row: Row, layout: Layout) -> str:
    """Return the name cell, rejoining an unquoted "Brindlow, Maya" that spilled into the next."""
    column = layout.chosen_columns[0]
    text, following = row.cell(column), row.cell(column + 1)
    spills = table.header is not None and len(row.cells) == len(table.header.cells) + 1
    if spills and layout.given is None and " " not in text and looks_like_name(following):
        return f"{text}, {following}"
    return text


def _from_two_columns(
    table: Table, row: Row, given: str, family: str, notes: Notes
) -> Iterator[RawName]:
    if not given or not family:
        text = _name_in(given or family, row, notes)
        if text and not table.header:
            yield RawName(text)
        elif text:
            if not given:
                notes.add("These have no first name, so the last name stands in", quote(text))
            yield RawName(text, "")
        return
    shown = f"{given} {family}"
    # Under headings, only a row whose cells both fail is passed over: "Class" can be a surname.
    titles = [is_title(text) or not has_letters(text) for text in (given, family)]
    is_dated = any(titles) and any(map(str.isdigit, shown))
    if all(titles) or is_dated or (titles[0] and not table.header):
        notes.left_out(NOT_A_NAME, row.number, shown)
    else:
        family = _tidied(family, notes) if has_letters(family) else ""
        yield RawName(_tidied(given, notes), family)


def _name_in(text: str, row: Row, notes: Notes) -> str:
    """The name in a cell, or nothing if the cell holds something else."""
    name = without_extras(without_numbering(text))
    if is_title(text) or not has_letters(name) or "@" in name or "://" in name:
        notes.left_out(NOT_A_NAME, row.number, text)
        return ""
    return _tidied(text, notes)


def _tidied(text: str, notes: Notes) -> str:
    text = without_numbering(text)
    name = without_extras(text)
    if name != text.strip(" ,;"):
        notes.add("Only the name was kept from", quote(text))
    # The period that ends a sentence, but not that of "B." or "Jr."
    is_sentence_end = name.endswith(".") and name[-4:-1].isalpha() and len(name) > 3
    return name[:-1] if is_sentence_end else name
