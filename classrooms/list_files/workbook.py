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
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from classrooms.list_files import refusals
from classrooms.list_files.refusals import Advice, UnreadableList

# A filled cell takes two to four tags.
MAX_TAGS = 2 * refusals.MAX_CELLS
_ESCAPED_CHARACTER = re.compile(r"_x([0-9A-Fa-f]{4})_")
_COLUMN_LETTERS = re.compile(r"[A-Z]{1,3}")
# What zipfile and the XML parser raise for a damaged file.
_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, ElementTree.ParseError),
    *(EOFError, LookupError, OSError, RuntimeError, ValueError),
)


class SheetRow(NamedTuple):
    number: int
    cells: list[str]  # up to the last one that is filled


@dataclass(frozen=True)
class Sheet:
    title: str
    rows: tuple[SheetRow, ...]
    hidden_rows: int  # filled rows that a filter or the teacher has hidden, and are not in `rows`


@dataclass(frozen=True)
class Workbook:
    sheets: list[Sheet]  # the visible ones that hold anything, the one that was left open first
    has_unsaved_formulas: bool  # which were read as empty


def is_archive(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def read_workbook(data: bytes, advice: Advice) -> Workbook:
    """Read an .xlsx file. Raises UnreadableList for another archive, or one past a limit."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            _refuse_other_archives(archive.namelist(), advice)
            reader = _Reader(archive, advice)
            sheets = [sheet for sheet in reader.sheets() if sheet.rows]
            return Workbook(sheets, reader.has_unsaved_formulas)
    except _DAMAGE as error:
        raise UnreadableList(
            "This workbook is damaged and cannot be read. "
            f"Save it again as .xlsx or CSV, or {advice.paste}."
        ) from error


class _Reader:
    """Reads one workbook within limits. Tags match in any namespace, as Strict files need."""

    def __init__(self, archive: zipfile.ZipFile, advice: Advice) -> None:
        self.archive, self.advice = archive, advice
        self.has_unsaved_formulas = False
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
        if len(visible) > refusals.MAX_SHEETS:
            raise self.advice.too_large(f"{refusals.MAX_SHEETS} sheets in a workbook")
        for _, sheet in sorted(visible, key=lambda pair: pair[0]):
            link_id = next((v for name, v in sheet.items() if name.endswith("}id")), None)
            yield self._sheet(sheet.get("name", ""), self._parse(targets[link_id]))

    def _sheet(self, title: str, root: Element) -> Sheet:
        rows: list[SheetRow] = []
        number = hidden = 0
        for element in root.iterfind("{*}sheetData/{*}row"):
            number = int(element.get("r", number + 1))
            if not (cells := self._cells(element)):
                continue
            if element.get("hidden") in ("1", "true"):
                hidden += 1
                continue
            rows.append(SheetRow(number, cells))
            if len(rows) > refusals.MAX_ROWS:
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
            if self.characters > 4 * refusals.MAX_CHARACTERS:
                raise self.advice.too_many_cells()
            if column < refusals.MAX_COLUMNS and text.strip():
                filled[column] = unescape_html(text)
        width = max(filled, default=-1) + 1
        self.cells += width
        if self.cells > 20 * refusals.MAX_CELLS:
            raise self.advice.too_many_cells()
        return [filled.get(column, "") for column in range(width)]

    def _value(self, cell: Element) -> str:
        parts = {_name(part): part for part in cell}
        if "is" in parts:
            return _text_of(parts["is"])
        value = parts["v"].text if "v" in parts else None
        if not value:
            if "f" in parts and cell.get("t") != "str":
                self.has_unsaved_formulas = True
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
        if self.bytes_read > refusals.MAX_INFLATED_BYTES:
            megabytes = refusals.MAX_INFLATED_BYTES // refusals.MEGABYTE
            raise self.advice.too_large(f"{megabytes} MB for a workbook once it is unpacked")
        with self.archive.open(part) as stream:
            # Asking for the declared size holds a part that lies about it to that size.
            xml = stream.read(part.file_size)
        if b"<!DOCTYPE" in xml.replace(b"\0", b""):
            raise zipfile.BadZipFile("Entities can inflate too, and workbooks declare none.")
        self.tags += xml.count(b"<") - xml.count(b"</")
        if self.tags > MAX_TAGS:
            raise self.advice.too_large(f"{MAX_TAGS:,} cells and values in a workbook")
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


def _refuse_other_archives(paths: list[str], advice: Advice) -> None:
    folders = {path.partition("/")[0] for path in paths}
    if "xl" in folders and "xl/workbook.bin" not in paths:
        return
    if folders & {"word", "ppt"}:
        raise UnreadableList(f"This is a Word or PowerPoint file. Open it, {advice.paste}.")
    if folders & {"xl", "Index", "content.xml"}:
        raise UnreadableList(
            "This is a Numbers, OpenDocument or binary Excel file. "
            f"Export it as .xlsx or CSV, or {advice.paste}."
        )
    raise UnreadableList(
        f"This is a zip archive. Open it, and choose the file inside that {advice.file_in_archive}."
    )
