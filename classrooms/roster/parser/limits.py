"""How large a class list may be, and what a teacher is told when one is refused."""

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
MAX_WORKBOOK_PARTS = 1_000
PASTE_INSTEAD = "copy the names and paste them in, one student on each line"
KEEP_ONLY_NAMES = "Keep only the names of one class, and try again."


class UnreadableList(Exception):
    """The list cannot be used. The message is for the teacher, and quotes nobody's name."""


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
