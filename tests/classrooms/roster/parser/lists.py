"""Ways to build a class list, and to see who was read from it."""

import io

import openpyxl

from classrooms.roster.parser import ParsedList


def who(reading: ParsedList) -> str:
    """For instance "Maya|Brindlow; Leo|"."""
    return "; ".join(f"{name.given}|{name.family}" for name in reading.names)


def noted(reading: ParsedList, *words: str) -> bool:
    return any(all(word in note for word in words) for note in reading.notes)


def workbook(**sheets: list[list[object]]) -> bytes:
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "Hidden" else "visible"
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
