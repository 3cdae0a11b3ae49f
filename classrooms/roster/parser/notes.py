"""Collects what a teacher should check, so that thirty like cases make one note."""

from collections import defaultdict
from collections.abc import Sequence

from classrooms.roster.parser.names import MAX_NAME_LENGTH, Name, fold

# Enough to name every child of a class; past it, the rest are counted.
MAX_EXAMPLES = 40


def quote(text: str) -> str:
    return f"“{text[:MAX_NAME_LENGTH]}…”" if len(text) > MAX_NAME_LENGTH else f"“{text}”"


class Notes:
    def __init__(self) -> None:
        self._examples: dict[str, list[str]] = {}

    def add(self, remark: str, example: str | None = None) -> None:
        """A whole sentence, or the opening of one that its examples will finish."""
        examples = self._examples.setdefault(remark, [])
        if example is not None:
            examples.append(example)

    def left_out(self, reason: str, line: int, text: str = "") -> None:
        self.add(f"Left out, {reason}", f"{quote(text)} (line {line})" if text else f"line {line}")

    def sentences(self) -> tuple[str, ...]:
        return tuple(_sentence(remark, examples) for remark, examples in self._examples.items())


def _sentence(remark: str, examples: list[str]) -> str:
    if not examples:
        return remark
    unnamed = len(examples) - MAX_EXAMPLES
    rest = f", and {unnamed} more" if unnamed > 0 else ""
    return f"{remark}: {', '.join(examples[:MAX_EXAMPLES])}{rest}."


def note_doubtful_names(names: Sequence[Name], notes: Notes) -> None:
    alike: defaultdict[str, list[str]] = defaultdict(list)
    for name in names:
        text = str(name)
        alike["".join(filter(str.isalnum, fold(text)))].append(text)
        if "?" in text or "\ufffd" in text:
            notes.add("A letter seems to have been lost from these, so retype them", quote(text))
    for spellings in alike.values():
        if len(spellings) > 1:
            notes.add(
                "These may be the same student listed more than once, and were all kept",
                " and ".join(map(quote, spellings)),
            )
