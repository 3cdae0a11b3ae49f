"""Reads the visible sheets of an .xlsx workbook as rows, after checking its zip archive."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from classrooms.roster.parser import limits
from classrooms.roster.parser.limits import PASTE_INSTEAD, UnreadableList
from classrooms.roster.parser.results import Notes
from classrooms.roster.parser.table import Row, make_row

_LAST_EXCEL_ROW = 1_048_576
_UNCALCULATED = re.compile(rb"</f>(?:<v ?/>|<v></v>)?</c>")
# Parsing time follows the number of tags, not of bytes. A filled cell takes two to four.
MAX_TAGS = 2 * limits.MAX_CELLS


@dataclass(frozen=True)
class Sheet:
    title: str
    rows: tuple[Row, ...]


@dataclass
class _Budget:
    """What all sheets may still use. A few tags can name far-off cells, or repeat a long text."""

    rows: int = 3 * _LAST_EXCEL_ROW
    cells: int = 50 * limits.MAX_CELLS
    characters: int = 4 * limits.MAX_CHARACTERS

    def check(self) -> None:
        if min(self.rows, self.cells, self.characters) < 0:
            raise limits.too_many_cells()


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_sheets(data: bytes, notes: Notes) -> list[Sheet]:
    """The visible sheets that hold anything, beginning with the one that was left open."""
    # Imported here because it is slow to load, and most lists are pasted.
    from openpyxl import load_workbook

    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions
            file = checked_copy(data)
            if _UNCALCULATED.search(file.getvalue()):
                notes.add(
                    "Some formulas in this workbook have no saved result, and were read as empty. "
                    "If a student is missing, open the workbook, save it and try again."
                )
            return _sheets(load_workbook(file, read_only=True, data_only=True, keep_links=False))
    except UnreadableList:
        raise
    except Exception as error:  # zipfile and openpyxl raise all kinds on a damaged file
        raise UnreadableList(
            "This workbook is damaged and cannot be read. "
            f"Save it again as .xlsx or CSV, or {PASTE_INSTEAD}."
        ) from error


def _sheets(book: Any) -> list[Sheet]:
    with closing(book):
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(visible) > limits.MAX_SHEETS:
            raise limits.too_large(f"{limits.MAX_SHEETS} sheets in a workbook")
        visible.sort(key=lambda sheet: sheet is not book.active)
        budget = _Budget()
        sheets = [Sheet(str(sheet.title), tuple(_rows(sheet, budget))) for sheet in visible]
    return [sheet for sheet in sheets if sheet.rows]


def _rows(sheet: Any, budget: _Budget) -> Iterator[Row]:
    from ftfy.fixes import unescape_html  # slow to load

    sheet.reset_dimensions()  # some exports declare a size that hides most of their rows
    kept = 0
    for number, values in enumerate(sheet.iter_rows(values_only=True), start=1):
        budget.rows -= 1
        if not values and budget.rows >= 0:
            continue
        budget.cells -= len(values)
        budget.check()
        if values.count(None) == len(values):
            continue
        cells = ["" if value is None else str(value) for value in values[: limits.MAX_COLUMNS]]
        budget.characters -= sum(map(len, cells))
        budget.check()
        row = make_row(number, [unescape_html(cell) for cell in cells])
        if row.cells:
            yield row
            kept += 1
            if kept > limits.MAX_ROWS:
                return  # enough to have this sheet refused, should it be the one that is read


def checked_copy(data: bytes) -> io.BytesIO:
    """Check the archive, and copy its XML parts uncompressed so that none can inflate later."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(copy, "w") as target:
        _refuse_other_archives(source.namelist())
        tags = 0
        for part in _xml_parts(source):
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("Workbooks use no other compression.")
            with source.open(part) as stream:
                # Asking for the declared size holds a part that lies about it to that size.
                xml = stream.read(part.file_size)
            if b"<!DOCTYPE" in xml.replace(b"\0", b""):
                raise zipfile.BadZipFile("Entities can inflate too, and workbooks declare none.")
            tags += xml.count(b"<") - xml.count(b"</")
            if tags > MAX_TAGS:
                raise limits.too_large(f"{MAX_TAGS:,} cells, values and formats in a workbook")
            target.writestr(part.filename, xml)
    return copy


def _xml_parts(source: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    parts = [part for part in source.infolist() if part.filename.endswith((".xml", ".rels"))]
    if sum(part.file_size for part in parts) > limits.MAX_INFLATED_BYTES:
        megabytes = limits.MAX_INFLATED_BYTES // limits.MEGABYTE
        raise limits.too_large(f"{megabytes} MB for a workbook once it is unpacked")
    if len(parts) > limits.MAX_WORKBOOK_PARTS:
        raise limits.too_large(f"{limits.MAX_WORKBOOK_PARTS:,} parts in a workbook")
    return parts


def _refuse_other_archives(paths: list[str]) -> None:
    folders = {path.partition("/")[0] for path in paths}
    if "xl" in folders and "xl/workbook.bin" not in paths:
        return
    if folders & {"word", "ppt"}:
        raise UnreadableList(f"This is a Word or PowerPoint file. Open it, {PASTE_INSTEAD}.")
    if folders & {"xl", "Index", "content.xml"}:
        raise UnreadableList(
            "This is a Numbers, OpenDocument or binary Excel file. "
            f"Export it as .xlsx or CSV, or {PASTE_INSTEAD}."
        )
    raise UnreadableList(
        "This is a zip archive. Open it, and choose the file inside that lists the students "
        "(often users.csv or students.csv)."
    )
