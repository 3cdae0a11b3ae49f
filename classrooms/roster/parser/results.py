"""What reading a class list gives back."""

from dataclasses import dataclass

from classrooms.roster.parser.names import Name


@dataclass(frozen=True)
class Layout:
    """Where the names are. Columns count from 0, and index `Reading.columns`.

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
class Reading:
    names: tuple[Name, ...]
    # For the teacher: what was ambiguous and how it was read, and what was left out.
    notes: tuple[str, ...]
    # Each column's heading, or "Column 2". Empty for a plain list.
    columns: tuple[str, ...]
    layout: Layout
