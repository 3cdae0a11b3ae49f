"""What the parser returns: the names, the columns that held them, and notes for the teacher."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from classrooms.names import MAX_NAME_LENGTH, Name, fold

# Enough to name every child of a class; past it, the rest are counted.
MAX_EXAMPLES = 40


@dataclass(frozen=True)
class Layout:
    """Where the names are. Columns count from 0, and index `ParsedList.columns`.

    `given`, with or without `family`, wins over `whole`. With no column chosen at all, every
    cell is one student, as in a seating chart or a line of names between commas.
    """

    given: int | None = None
    family: int | None = None
    whole: int | None = None
    # The order inside a whole name: "Brindlow, Maya" or "Nguyễn Linh".
    family_first: bool = False

    @property
    def chosen_columns(self) -> tuple[int, ...]:
        if self.given is None and self.whole is not None:
            return (self.whole,)
        return tuple(column for column in (self.given, self.family) if column is not None)


@dataclass(frozen=True)
class ParsedList:
    names: tuple[Name, ...]
    # For the teacher: what was ambiguous and how it was read, and what was left out.
    notes: tuple[str, ...]
    # Each column's heading, or "Column 2". Empty for a plain list.
    columns: tuple[str, ...]
    layout: Layout


def quote(text: str) -> str:
    return f"“{text[:MAX_NAME_LENGTH]}…”" if len(text) > MAX_NAME_LENGTH else f"“{text}”"


class Notes:
    """Collects what a teacher should check, so that thirty like cases make one note."""

    def __init__(self) -> None:
        self._examples: dict[str, list[str]] = {}

    def add(self, remark: str, example: str | None = None) -> None:
        """Add a note: a whole sentence, or the opening of one that its examples will finish."""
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
