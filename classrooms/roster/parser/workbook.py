"""Reads the text in an .xlsx workbook's visible sheets, and nothing of its formatting.

Spreadsheet libraries expand styles and ranges, or make room for every empty cell, so a file of a
few kilobytes can cost them a minute or a gigabyte. Here the work follows the number of tags.
"""

import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from classrooms.roster.parser import limits
from classrooms.roster.parser.limits import PASTE_INSTEAD, UnreadableList
from classrooms.roster.parser.results import Notes
from classrooms.roster.parser.table import Row, make_row

# A filled cell takes two to four tags.
MAX_TAGS = 2 * limits.MAX_CELLS
_ESCAPED_CHARACTER = re.compile(r"_x([0-9A-Fa-f]{4})_")
_COLUMN_LETTERS = re.compile(r"[A-Z]{1,3}")
# What zipfile and the XML parser raise for a damaged file.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, ElementTree.ParseError),
    *(EOFError, LookupError, OSError, RuntimeError, ValueError),
)


@dataclass(frozen=True)
class Sheet:
    title: str
    rows: tuple[Row, ...]
    hidden_rows: int  # filled rows that a filter or the teacher has hidden, and are not in `rows`


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_sheets(data: bytes, notes: Notes) -> list[Sheet]:
    """The visible sheets that hold anything, beginning with the one that was left open."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _refuse_other_archives(archive.namelist())
            return [sheet for sheet in _Workbook(archive, notes).sheets() if sheet.rows]
    except _DAMAGE as error:
        raise UnreadableList(
            "This workbook is damaged and cannot be read. "
            f"Save it again as .xlsx or CSV, or {PASTE_INSTEAD}."
        ) from error


class _Workbook:
    """One workbook, read within limits. Tags match in any namespace, as Strict files need."""

    def __init__(self, archive: zipfile.ZipFile, notes: Notes) -> None:
        self.archive, self.notes = archive, notes
        self.paths = {path.lower(): path for path in archive.namelist()}
        self.strings: list[str] = []
        # A few tags can name far-off cells, or repeat a long text, so those are counted too.
        self.bytes_read = self.tags = self.cells = self.characters = 0

    def sheets(self) -> Iterator[Sheet]:
        book, targets = self._parse("xl/workbook.xml"), {}
        for link in self._parse("xl/_rels/workbook.xml.rels"):
            path = posixpath.normpath(posixpath.join("/xl", link.attrib["Target"])).lstrip("/")
            targets[link.get("Id")] = path
            if link.get("Type", "").endswith("/sharedStrings"):
                self.strings = [_text_of(item) for item in self._parse(path)]
        view = book.find("{*}bookViews/{*}workbookView")
        left_open = 0 if view is None else int(view.get("activeTab", 0))
        visible = [
            (place != left_open, sheet)
            for place, sheet in enumerate(book.iterfind("{*}sheets/{*}sheet"))
            if sheet.get("state", "visible") == "visible"
        ]
        if len(visible) > limits.MAX_SHEETS:
            raise limits.too_large(f"{limits.MAX_SHEETS} sheets in a workbook")
        for _, sheet in sorted(visible, key=lambda pair: pair[0]):
            link_id = next((v for name, v in sheet.items() if name.endswith("}id")), None)
            yield self._sheet(sheet.get("name", ""), self._parse(targets[link_id]))

    def _sheet(self, title: str, root: Element) -> Sheet:
        rows: list[Row] = []
        number = hidden = 0
        for element in root.iterfind("{*}sheetData/{*}row"):
            number = int(element.get("r", number + 1))
            if not (cells := self._cells(element)):
                continue
            if element.get("hidden") in ("1", "true"):
                hidden += 1
                continue
            rows.append(make_row(number, cells))
            if len(rows) > limits.MAX_ROWS:
                break  # enough to have this sheet refused, should it be the one that is read
        return Sheet(title, tuple(rows), hidden)

    def _cells(self, row: Element) -> list[str]:
        from ftfy.fixes import unescape_html  # slow to load

        filled: dict[int, str] = {}
        column = -1
        for cell in row:
            letters = _COLUMN_LETTERS.match(cell.get("r", ""))
            column = _column_number(letters[0]) if letters else column + 1
            text = self._value(cell)
            self.characters += len(text)
            if self.characters > 4 * limits.MAX_CHARACTERS:
                raise limits.too_many_cells()
            if column < limits.MAX_COLUMNS and text.strip():
                filled[column] = unescape_html(text)
        width = max(filled, default=-1) + 1
        self.cells += width
        if self.cells > 20 * limits.MAX_CELLS:
            raise limits.too_many_cells()
        return [filled.get(column, "") for column in range(width)]

    def _value(self, cell: Element) -> str:
        parts = {_name(part): part for part in cell}
        if "is" in parts:
            return _text_of(parts["is"])
        value = parts["v"].text if "v" in parts else None
        if not value:
            if "f" in parts and cell.get("t") != "str":
                self.notes.add(
                    "Some formulas in this workbook have no saved result, and were read as empty. "
                    "If a student is missing, open the workbook, save it and try again."
                )
            return ""
        match cell.get("t"):
            case "s":
                return self.strings[int(value)]
            case "b":
                return "false" if value == "0" else "true"
            case "e":  # such as #N/A
                return ""
        return value

    def _parse(self, path: str) -> Element:
        part = self.archive.getinfo(self.paths[path.lower()])
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("Workbooks use no other compression.")
        self.bytes_read += part.file_size
        if self.bytes_read > limits.MAX_INFLATED_BYTES:
            megabytes = limits.MAX_INFLATED_BYTES // limits.MEGABYTE
            raise limits.too_large(f"{megabytes} MB for a workbook once it is unpacked")
        with self.archive.open(part) as stream:
            # Asking for the declared size holds a part that lies about it to that size.
            xml = stream.read(part.file_size)
        if b"<!DOCTYPE" in xml.replace(b"\0", b""):
            raise zipfile.BadZipFile("Entities can inflate too, and workbooks declare none.")
        self.tags += xml.count(b"<") - xml.count(b"</")
        if self.tags > MAX_TAGS:
            raise limits.too_large(f"{MAX_TAGS:,} cells and values in a workbook")
        return ElementTree.fromstring(xml)


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _text_of(item: Element) -> str:
    """Join a string's runs. Its phonetic hints are no part of it."""
    runs = (run for part in item if _name(part) != "rPh" for run in part.iter())
    text = "".join(run.text or "" for run in runs if _name(run) == "t")
    return _ESCAPED_CHARACTER.sub(lambda code: chr(int(code[1], 16)), text)


def _column_number(letters: str) -> int:
    """Count columns from 0: A is 0, and AA is 26."""
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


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
