"""Spelling by feature: which patterns of a word a child has right, even in a wrong word."""

from words.features.analysis import explain, marks_of
from words.features.marks import Analysis, Mark, Note

__all__ = ["Analysis", "Mark", "Note", "explain", "marks_of"]
