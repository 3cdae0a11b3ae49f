"""Reads students' names from a pasted or uploaded class list. Pure Python: nothing is stored."""

from classrooms.roster.parser.entries import OWN_HEADING
from classrooms.roster.parser.limits import (
    MAX_BYTES,
    MAX_INFLATED_BYTES,
    MAX_STUDENTS,
    UnreadableList,
)
from classrooms.roster.parser.names import MAX_NAME_LENGTH, Name, clean_name
from classrooms.roster.parser.reader import read_file, read_text
from classrooms.roster.parser.results import Layout, Reading

__all__ = [
    "MAX_BYTES",
    "MAX_INFLATED_BYTES",
    "MAX_NAME_LENGTH",
    "MAX_STUDENTS",
    "OWN_HEADING",
    "Layout",
    "Name",
    "Reading",
    "UnreadableList",
    "clean_name",
    "read_file",
    "read_text",
]
