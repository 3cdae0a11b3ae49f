"""Finds the row of headings, if there is one, under whatever titles stand above it."""

from collections.abc import Sequence

from classrooms.roster.parser.given_names import given_share
from classrooms.roster.parser.headings import NAME_COLUMNS, Holds, read_heading
from classrooms.roster.parser.names import fold, word_set, words_of
from classrooms.roster.parser.table import Row, Table
from classrooms.roster.parser.wording import is_title, looks_like_name

ROWS_SEARCHED = 30
# People are called these too, so one of them alone does not make a header.
_ALSO_NAMES = word_set("given last first child childs stu kid nom nome ln fn 名")
_MAX_NAMELIKE_TITLES = 3


def header_strength(row: Row) -> int:
    """0 for an ordinary row, 1 for headings that name no student column, and more for those
    that do."""
    # "Teacher:" beside a value is a label in a title block.
    labels = [text for text in row.filled if text.endswith(":")]
    if 0 < len(labels) < len(row.filled) and row.filled[0] in labels:
        return 0
    known = {text: read_heading(text).holds for text in row.filled}
    known = {text: holds for text, holds in known.items() if holds is not Holds.UNKNOWN}
    names = [text for text, holds in known.items() if holds in NAME_COLUMNS]
    # A "Student" in a row with an address or an id is somebody's role.
    if any("@" in text for text in row.filled) and len(names) < 2:
        return 0
    if all(map(_is_also_a_name, known)) and len({known[n] for n in names}) < 2:
        return 0
    if names:
        is_role = [fold(text) for text in names] == ["student"] and row.filled[0] != names[0]
        return 0 if is_role and len(known) == 1 else 1 + len(names)
    plain = [text for text in known if not any(mark in text for mark in ":0123456789")]
    return int(len(plain) >= 2 and 2 * len(plain) >= len(row.filled))


def _is_also_a_name(text: str) -> bool:
    words = [word for word in words_of(text) if len(word) > 1]
    return len(words) == 1 and words[0] in _ALSO_NAMES


def find_header(rows: Sequence[Row]) -> int | None:
    best, best_strength = None, (0, False)
    namelike: list[str] = []
    for index, row in enumerate(rows[:ROWS_SEARCHED]):
        # A title such as "Students" gives way to the wider row of headings below it.
        strength = (header_strength(row), len(row.filled) > 1)
        # In a plain list, students above a heading mean that it only heads the next group.
        is_midway = len(row.filled) == 1 and (len(namelike) > 1 or given_share(namelike) > 0)
        if strength[0] and strength > best_strength and not is_midway:
            best, best_strength = index, strength
        elif _could_be_a_student(row, rows):
            namelike.append(row.filled[0])
            if len(namelike) > _MAX_NAMELIKE_TITLES or best_strength >= (2, True):
                break
    return 0 if best is None and _has_words_above_numbers(rows) else best


def _has_words_above_numbers(rows: Sequence[Row]) -> bool:
    """Headings in a language unknown here still differ from the ids or dates below them."""
    if len(rows) < 3 or len(rows[0].filled) < max(2, len(rows[1].filled)):
        return False
    if given_share(rows[0].filled) or not all(map(looks_like_name, rows[0].filled)):
        return False
    return any(
        rows[0].cell(column) and all(row.cell(column)[:1].isdigit() for row in rows[1:10])
        for column in range(len(rows[0].cells))
    )


def _could_be_a_student(row: Row, rows: Sequence[Row]) -> bool:
    if is_title(row.filled[0]):
        return False
    is_narrow = len(row.filled) == 1 and len(rows[len(rows) // 2].filled) > 1
    return not is_narrow and any(map(looks_like_name, row.filled))


def make_table(rows: Sequence[Row], *, typed_commas: bool = False) -> Table:
    rows = [row for row in rows if row.filled]
    index = find_header(rows)
    if index is None:
        return Table(tuple(rows), typed_commas=typed_commas)
    return Table(tuple(rows[index + 1 :]), rows[index], tuple(rows[:index]), typed_commas)
