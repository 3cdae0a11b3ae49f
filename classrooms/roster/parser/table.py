"""The one shape that pastes, text files and worksheets all take before names are looked for."""

from dataclasses import dataclass
from functools import cached_property

from classrooms.roster.parser.names import clean_cell, clean_name


@dataclass(frozen=True)
class Row:
    number: int  # as the teacher's editor or spreadsheet counts it
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        if column is None or column >= len(self.cells):
            return ""
        return clean_cell(self.cells[column])

    @cached_property
    def filled(self) -> tuple[str, ...]:
        return tuple(text for cell in self.cells if cell and (text := clean_cell(cell)))


@dataclass(frozen=True)
class Table:
    rows: tuple[Row, ...]
    header: Row | None = None
    titles: tuple[Row, ...] = ()  # whatever stood above the header
    # Commas with a space after them were typed by a person, who means "Last, First" or a series.
    typed_commas: bool = False

    @cached_property
    def width(self) -> int:
        rows = (*self.rows, self.header) if self.header else self.rows
        return max((len(row.cells) for row in rows), default=0)

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def label(self, column: int) -> str:
        return clean_name(self.heading(column)) or f"Column {column + 1}"

    def values(self, column: int) -> list[str]:
        return [text for row in self.rows if (text := row.cell(column))]


def make_row(number: int, cells: list[str]) -> Row:
    """A row without the empty cells that spreadsheets leave at its end."""
    end = len(cells)
    while end and not cells[end - 1].strip():
        end -= 1
    return Row(number, tuple(cells[:end]))
