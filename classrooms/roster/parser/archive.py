"""Checks a workbook's zip archive before any XML parser sees it."""

import io
import zipfile

from classrooms.roster.parser import limits
from classrooms.roster.parser.limits import PASTE_INSTEAD, UnreadableList

# Parsing time follows the number of tags, not of bytes. A filled cell takes two to four.
MAX_TAGS = 2 * limits.MAX_CELLS


def checked_copy(data: bytes) -> io.BytesIO:
    """The workbook's XML parts, uncompressed, so that nothing can inflate later on."""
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
