"""Reads students' names from a pasted or uploaded class list. Pure Python: nothing is stored."""

from classrooms.list_files.refusals import MAX_BYTES, MAX_INFLATED_BYTES, UnreadableList
from classrooms.roster.parser.limits import MAX_STUDENTS
from classrooms.roster.parser.reader import read_file, read_text
from classrooms.roster.parser.results import Layout, ParsedList
from classrooms.roster.parser.table import OWN_HEADING

__all__ = [
    "MAX_BYTES",
    "MAX_INFLATED_BYTES",
    "MAX_STUDENTS",
    "OWN_HEADING",
    "Layout",
    "ParsedList",
    "UnreadableList",
    "read_file",
    "read_text",
]
