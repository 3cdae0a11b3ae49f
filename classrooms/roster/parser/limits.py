"""Which class lists are refused, and what the teacher is told."""

from classrooms.list_files import Advice, UnreadableList
from classrooms.list_files.refusals import MAX_COLUMNS

MAX_STUDENTS = 200
MAX_LINE_LENGTH = 20_000
ADVICE = Advice(
    paste="copy the names and paste them in, one student on each line",
    retype="Type the names in, one student on each line.",
    shorten="Keep only the names of one class, and try again.",
    file_in_archive="lists the students (often users.csv or students.csv)",
)


def too_many_students() -> UnreadableList:
    return UnreadableList(
        f"This list is too long: a classroom holds at most {MAX_STUDENTS} students. "
        f"{ADVICE.shorten}"
    )


def no_names() -> UnreadableList:
    return UnreadableList(
        "There are no names of students in this list. Put “First name” and “Last name” at the top "
        f"of their columns, or {ADVICE.paste}."
    )


def too_many_columns() -> UnreadableList:
    return ADVICE.too_large(f"{MAX_COLUMNS:,} columns")
