"""Which class lists are refused, for their size or file type, and what the teacher is told."""

import re

MEGABYTE = 1024 * 1024
MAX_STUDENTS = 200
MAX_BYTES = 5 * MEGABYTE
MAX_INFLATED_BYTES = 10 * MEGABYTE
# Far beyond any one class. These bound the work that a small but dense file can cause.
MAX_ROWS = 2_000
MAX_COLUMNS = 1_000
MAX_CELLS = 100_000
MAX_CHARACTERS = 500_000
MAX_LINE_LENGTH = 20_000
MAX_SHEETS = 30
PASTE_INSTEAD = "copy the names and paste them in, one student on each line"
KEEP_ONLY_NAMES = "Keep only the names of one class, and try again."
_SAVE_AGAIN = f"Save it as .xlsx or CSV, or {PASTE_INSTEAD}."
_OTHER_FILE_TYPES = (
    (rb"\s{0,9}%PDF-", f"This is a PDF, which cannot be read. Open it, {PASTE_INSTEAD}."),
    (
        rb"\xd0\xcf\x11\xe0",
        "This is an old Excel (.xls) or Word file, or a workbook with a password. "
        f"Save it as .xlsx or CSV without a password, or {PASTE_INSTEAD}.",
    ),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|\x00...ftyp|II\*\x00|MM\x00\*",
        "This is a picture, which cannot be read. Type the names in, one student on each line.",
    ),
    (rb"\{\\rtf", f"This is a rich text (.rtf) document. Open it, {PASTE_INSTEAD}."),
    (
        rb'\{"[^"]{0,9}":\s*"WARNING! DO NOT EDIT|\{"(url|doc_id)"',
        "This is only a shortcut to a Google file. Open it and download it as CSV.",
    ),
)
_MARKUP = re.compile(
    r'\s*(<(\?xml|!doctype|html|head|meta|body|table|style|div)\b|(\[\s*)?\{\s*"|\[\s*"[^"]*",)',
    re.IGNORECASE,
)


class UnreadableList(Exception):
    """The list cannot be used. The message is for the teacher, and quotes nobody's name."""


def refuse_other_file_types(data: bytes) -> None:
    """Raise UnreadableList for a PDF, a picture, an old .xls and the like, naming which it is."""
    for signature, message in _OTHER_FILE_TYPES:
        if re.match(signature, data, re.DOTALL):
            raise UnreadableList(message)


def refuse_markup(text: str) -> None:
    """Raise UnreadableList for HTML, XML or JSON."""
    if _MARKUP.match(text[:1_000]):
        raise UnreadableList(
            f"This is a web page or a data file, not a spreadsheet. Open it first. {_SAVE_AGAIN}"
        )


def not_text() -> UnreadableList:
    return UnreadableList(f"This file is not a spreadsheet or a text file. {_SAVE_AGAIN}")


def too_many_students() -> UnreadableList:
    return UnreadableList(
        f"This list is too long: a classroom holds at most {MAX_STUDENTS} students. "
        f"{KEEP_ONLY_NAMES}"
    )


def too_large(limit: str) -> UnreadableList:
    return UnreadableList(f"This list is too large: the limit is {limit}. {KEEP_ONLY_NAMES}")


def too_many_bytes() -> UnreadableList:
    return too_large(f"{MAX_BYTES // MEGABYTE} MB")


def too_many_cells() -> UnreadableList:
    return too_large(f"{MAX_CELLS:,} cells")


def empty_list() -> UnreadableList:
    return UnreadableList(f"This list is empty. Choose another file, or {PASTE_INSTEAD}.")


def no_names() -> UnreadableList:
    return UnreadableList(
        "There are no names of students in this list. Head their columns “First name” and "
        f"“Last name”, or {PASTE_INSTEAD}."
    )


def too_many_columns() -> UnreadableList:
    return too_large(f"{MAX_COLUMNS:,} columns")
