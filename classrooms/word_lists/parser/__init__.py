"""Reads a pasted or uploaded spelling list. Pure Python: nothing is stored."""

from classrooms.word_lists.parser.reader import NO_WORDS, entries_in, read_file, read_text
from classrooms.word_lists.parser.results import Entry, LeftOut, ParsedWords, Reason

__all__ = [
    "NO_WORDS",
    "Entry",
    "LeftOut",
    "ParsedWords",
    "Reason",
    "entries_in",
    "read_file",
    "read_text",
]
