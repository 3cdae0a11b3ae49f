"""Opens a teacher's file, for class lists and word lists alike. Pure Python: nothing is stored."""

from classrooms.list_files import refusals
from classrooms.list_files.refusals import MAX_BYTES, Advice, UnreadableList
from classrooms.list_files.text import DecodedText, decode_text
from classrooms.list_files.workbook import Workbook, is_archive, read_workbook

__all__ = ["MAX_BYTES", "Advice", "DecodedText", "UnreadableList", "Workbook", "open_file"]


def open_file(data: bytes, advice: Advice) -> Workbook | DecodedText:
    """Return an .xlsx file's cells, or a text file's text. Raises UnreadableList for any other."""
    if len(data) > MAX_BYTES:
        raise advice.too_many_bytes()
    if is_archive(data):
        return read_workbook(data, advice)
    refusals.refuse_other_file_types(data, advice)
    decoded = decode_text(data)
    if decoded is None:
        raise UnreadableList(f"This file is not a spreadsheet or a text file. {advice.save_again}")
    refusals.refuse_markup(decoded.text, advice)
    return decoded
