"""Judges a table's columns, by their headings or their contents, and turns its rows into lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import takewhile, zip_longest

from classrooms.word_lists.parser import heuristics as looks
from classrooms.word_lists.parser.heuristics import FORM_LABELS, WEEKDAYS, bare, has_letters, tokens
from classrooms.word_lists.parser.lines import Line, lines_in, without_marker
from classrooms.word_lists.parser.results import SEVERAL_LISTS, LeftOut, Reason, quoted
from classrooms.word_lists.parser.shapes import Kind, Shape, shape_of
from classrooms.word_lists.validation import uses

Row = list[str]


class Role(Enum):
    WORDS = auto()
    SENTENCE = auto()
    TEXT = auto()  # definitions, or sentences with no heading
    OTHER = auto()


# The first that matches wins: "Word in a sentence" heads sentences, and "Word type" no words.
_HEADINGS = {
    Role.SENTENCE: r".*\b(?:sentences?|examples?|dictation|context|usage)\b.*",
    Role.TEXT: r".*\b(?:definitions?|meanings?|means|clues?|hints?|description)\b.*|back",
    Role.OTHER: r"(?:word |spelling )?(?:no|num|number|id|type|class|count|family|patterns?|rule"
    r"|notes?|level|week|unit|lesson|list|group|grade|date|day|score|category|sounds?|skill|focus"
    r"|syllables?|comments?|difficulty|pos|part of speech|picture|image|pronunciation|translation"
    r"|spanish|synonyms?|antonyms?|look|say|cover|write|check|trace|copy|correct|tags?)"
    r"|(?:base|root) word|(?:\w+ )?(?:try|attempt|practi[cs]e)(?: \w+)?",
    Role.WORDS: r"(?:[\w'’-]+ ){0,3}(?:words?|spellings?|vocab|vocabulary)(?: list| to \w+| s)?"
    r"|terms?|entry|entries|front|english|contractions?",
}
_HEADS_A_LIST = re.compile(
    r"(?i)challenge|bonus|review|extension|plural|singular|past|present|tense|homophone|opposite"
)
_TAGS = looks.PARTS_OF_SPEECH | {"easy", "medium", "hard", "yes", "no", "y", "x", "new"}
_MAX_TITLES = 6


@dataclass
class Flattened:
    items: list[Line | LeftOut] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def names_columns(row: Row) -> bool:
    """Whether the row is a header that names a column of words, and says what another holds."""
    roles = [_role_named(cell) for cell in row if cell.strip()]
    if Role.WORDS not in roles or len(roles) < 2:
        return False
    if any(len(tokens(cell)) > 6 or looks.is_prose(cell) or ":" in cell[:-1] for cell in row):
        return False
    is_numbered = any(cell.strip() == "#" for cell in row)
    if all(cell.islower() for cell in row if has_letters(cell)):  # it could be a row of words
        has_text = Role.SENTENCE in roles or Role.TEXT in roles
        return is_numbered or has_text or (None not in roles and len(roles) < 4)
    named = sum(role is not None for role in roles)
    return is_numbered or named > 1 or any(bare(cell).lower().endswith("word") for cell in row)


def flatten(rows: list[Row]) -> Flattened:
    """Return the lines that may hold entries, in order, among what the columns rule out."""
    rows = _folded([[_one_line(cell) for cell in row] for row in rows])
    rows = _with_markers_joined(_with_bullets_told_apart(rows))
    result = Flattened()
    headers = [n for n, row in enumerate(rows) if names_columns(row) and not _is_in_grid(rows, n)]
    above = rows[: headers[0]] if headers else rows
    if headers and _are_titles(above):
        result.items += [_heading(row) for row in above if any(map(has_letters, row))]
    else:
        for block in _blocks(above):
            _read_unheaded(block, result)
    for start, end in zip(headers, [*headers[1:], len(rows)], strict=False):
        _read_headed(rows[start], rows[start + 1 : end], result)
    return result


def _is_in_grid(rows: list[Row], number: int) -> bool:
    """Whether a row that could be a header is one more row of words, as "word, back, look" is."""
    row, *below = (
        cells
        for each in rows[number : number + 9]
        if (cells := [c for c in each if has_letters(c)])
    )
    if not below:
        return len(row) > 2 and not any(" " in cell for cell in row)

    def is_like(other: Row) -> bool:
        cells = [*row, *other]
        are_words = len(other) > 1 and all(
            len(tokens(c)) == 1 and without_marker(c) == c for c in cells
        )
        return (
            are_words
            and len({(cell.islower(), cell.isupper()) for cell in cells if cell != "I"}) == 1
        )

    if number and is_like([cell for cell in rows[number - 1] if has_letters(cell)]):
        return True
    return None in map(_role_named, row) and is_like(below[0]) and len(row) == len(below[0])


def _role_named(cell: str) -> Role | None:
    heading = " ".join(tokens(cell.replace("_", " "))).lower()
    if len(heading) > 60 or (
        re.search(r"\d", cell) and heading in ("week", "list", "group", "unit")
    ):
        return None
    return next((role for role, form in _HEADINGS.items() if re.fullmatch(form, heading)), None)


def _one_line(cell: str) -> str:
    parts = [" ".join(part.split()) for part in cell.split("\n") if part.strip()]
    are_words = all(looks.is_single(part) and not looks.is_ended(part) for part in parts)
    return (", " if are_words else " ").join(parts)


def _folded(rows: list[Row]) -> list[Row]:
    """Rebuild a table that was pasted with each cell on a line of its own."""
    if any(len(row) > 1 for row in rows):
        return rows
    cells = [row[0] for row in rows if any(row)]
    for start in range(_MAX_TITLES):
        header = list(takewhile(_is_lone_heading, cells[start:]))
        roles, width = list(map(_role_named, header)), len(header)
        if not (names_columns(header) and {Role.SENTENCE, Role.TEXT} & set(roles)):
            continue
        table = [cells[n : n + width] for n in range(start + width, len(cells) - width + 1, width)]
        # An empty cell leaves no line, and would shift all that follow it.
        if table and all(looks.is_single(row[roles.index(Role.WORDS)]) for row in table):
            after = cells[start + width * (len(table) + 1) :]
            return [
                *([cell] for cell in cells[:start]),
                header,
                *table,
                *([cell] for cell in after),
            ]
    return rows


def _is_lone_heading(cell: str) -> bool:
    is_short = len(tokens(cell)) <= 3 and not looks.is_ended(cell.removesuffix("No."))
    return cell == "#" or (is_short and looks.is_capitalized(cell) and bool(_role_named(cell)))


def _with_bullets_told_apart(rows: list[Row]) -> list[Row]:
    """Read "-ship" and "o ship" as bullets where several lines agree. Else "-at" is a pattern."""
    firsts = [row[0] for row in rows if row and row[0]]
    dashed = [first for first in firsts if re.match(r"[-–—]\w", first)]
    are_words = all(looks.is_in_dictionary(bare(each.split()[0])) for each in dashed)
    is_dash = 2 * len(dashed) > len(firsts) and ":" not in "".join(dashed)
    is_dash = is_dash or (are_words and any(len(each) > 5 for each in dashed) and len(dashed) > 1)
    is_circle = any(row[0] == "o" and any(row[1:]) for row in rows if row)
    is_circle = is_circle or sum(first.startswith("o ") for first in firsts) > 1
    marks = [*([r"[-–—](?=\w)"] * is_dash), *([r"o(?= |$)"] * is_circle)]
    if not marks:
        return rows
    return [
        [re.sub(f"^(?:{'|'.join(marks)})", "• ", row[0]), *row[1:]] if row else row for row in rows
    ]


def _with_markers_joined(rows: list[Row]) -> list[Row]:
    """Move a number that has a cell or a line to itself onto the text that follows it."""
    joined, marker = [], ""
    for row in rows:
        cells = []
        is_alone = sum(map(bool, row)) == 1
        marker = marker if is_alone or not any(row) else ""
        for cell in row:
            if cell and not without_marker(f"{cell} ").strip() and not cell.startswith("_"):
                marker, cell = cell.removesuffix(".0"), ""
            elif has_letters(cell) and marker:
                cell = f"{marker} {cell}" if without_marker(cell) == cell else cell
                marker = ""
            cells.append(cell)
        if any(cells) or not is_alone:
            joined.append(cells)
        marker = marker if is_alone or not any(row) else ""
    return joined


def _are_titles(rows: list[Row]) -> bool:
    filled = [" ".join(row).strip() for row in rows if any(row)]
    are_listed = [text.islower() or without_marker(text) != text for text in filled]
    has_words = any(
        shape_of(text).kind is Kind.HEADING and "," in shape_of(text).tail for text in filled
    )
    return len(filled) <= _MAX_TITLES and sum(are_listed) < 2 and not has_words


def _heading(row: Row) -> LeftOut:
    return LeftOut(
        ", ".join(without_marker(cell) for cell in row if has_letters(cell)), Reason.HEADING
    )


def _shape(cell: str) -> Shape:
    return shape_of(without_marker(cell))


def _is_aside(cell: str) -> bool:
    return _shape(cell).kind in (Kind.HEADING, Kind.PATTERN)


def _blocks(rows: list[Row]) -> Iterator[list[Row]]:
    """Split at each heading, since the words under it may be laid out in another way."""
    block: list[Row] = []
    for row in map(_packed, rows):
        if len(row) == 1 and _is_aside(row[0]) and block:
            yield block
            block = []
        block.append(row)
    yield block


def _packed(row: Row) -> Row:
    """Drop the empty cells. A label and what follows it become one cell."""
    cells = [cell for cell in row if has_letters(cell)]
    if not cells:
        return []
    is_label = cells[0].endswith(":") and without_marker(cells[0]) == cells[0]
    if cells[0].lower() in FORM_LABELS and not cells[0].islower():
        rest = " ".join(row[row.index(cells[0]) + 1 :]).strip()
        is_filled_in = (
            re.match(r"\d|__", rest) or rest.lower() in WEEKDAYS or looks.is_heading(rest)
        )
        is_label = bool(is_filled_in) and not uses(rest, cells[0])
    return [f"{cells[0].rstrip(':')}: {', '.join(cells[1:])}".strip()] if is_label else cells


def _read_headed(header: Row, rows: list[Row], result: Flattened) -> None:
    result.items.append(_heading(header))
    roles = []
    for heading, *cells in zip_longest(*[header, *rows], fillvalue=""):
        cells = [cell for cell in cells if has_letters(cell)]
        is_list = _HEADS_A_LIST.search(heading) or _is_aside(heading) or not heading
        if role := _role_named(heading):
            roles.append(role)
        elif _holds_text(cells):
            roles.append(Role.TEXT)
        else:
            is_spill = not heading and roles and roles[-1] is not Role.WORDS
            roles.append(Role.WORDS if is_list and not is_spill else Role.OTHER)
        if bare(heading).lower() in ("week", "list", "unit", "lesson"):
            _note_several_lists(heading, rows, header.index(heading), result)
    _emit(rows, roles, result, is_named=True)


def _note_several_lists(heading: str, rows: list[Row], column: int, result: Flattened) -> None:
    # A number has moved onto the next cell.
    cells = (next(filter(None, row[column:]), "") for row in rows if any(row[column:]))
    values = {re.sub(r"(?<=\d) .*", "", cell) for cell in cells if re.search(r"\d", cell)}
    if len(values) > 1:
        result.notes.append(
            f"The column {quoted([heading])} names more than one list. All were read as one."
        )


def _read_unheaded(rows: list[Row], result: Flattened) -> None:
    table = [row for row in rows if len(row) > 1]
    headers = [row for row in table if _is_header(row, [])]
    body = [row for row in table if row not in headers]
    if len(body) > 1 and _is_header(body[0], body[1:]):
        headers.append(body.pop(0))
    roles = _roles_by_contents(body)
    headings = [cell for row in headers for cell in row]
    if (
        len(lists := [cell for cell in headings if re.match(r"(?i)(week|list|group) \w+$", cell)])
        > 1
    ):
        result.notes.append(SEVERAL_LISTS.format(quoted(lists)))
    elif roles == [Role.WORDS] * 2 and not headers and _may_be_meanings(body):
        result.notes.append(
            "Both columns were read as words. If the second holds meanings or translations, "
            "take those out."
        )
    start = 0
    for number, row in enumerate(rows):
        if any(row is header for header in headers):
            _emit(rows[start:number], roles, result, is_named=False)
            result.items.append(_heading(row))
            start = number + 1
    _emit(rows[start:], roles, result, is_named=False)


def _may_be_meanings(rows: list[Row]) -> bool:
    return all(without_marker(row[1]) == row[1] for row in rows)


def _is_header(row: Row, below: list[Row]) -> bool:
    """Whether a row heads the columns below it, as in a word sort."""
    if any(without_marker(cell) != cell or looks.is_prose(cell) for cell in row):
        return False
    if any(_is_aside(cell) and "," in _shape(cell).tail for cell in row):
        return False
    named = [_is_aside(cell) or cell.lower().startswith("oddball") for cell in row]
    if all(named) or (below and 2 * sum(named) >= len(row) and not _are_row_labels(row, below)):
        return True
    is_for_practice = all(_role_named(cell) or cell.lower() in WEEKDAYS for cell in row)
    if is_for_practice and len(row) > 2 and _role_named(row[0]) and not row[0].islower():
        return True  # Look, Say, Cover, Write, Check
    if not below:
        return False
    columns = [[each[n] for each in below if n < len(each)] for n in range(len(row))]
    are_families = len(below) > 1 and all(
        len(top) < 5 and all(top.lower() in word.lower() for word in column)
        for top, column in zip(row, columns, strict=True)
    )
    if are_families and all(looks.is_single(word) for column in columns for word in column):
        return True
    firsts = [without_marker(each[0]) for each in below]
    are_names = all(looks.is_name(cell) or cell == "I" for cell in row)
    is_dated = all(cell.lower() in WEEKDAYS for cell in row) and len(row) > 2
    stands_out = all(map(looks.is_capitalized, row)) and (is_dated or not are_names)
    if stands_out and all(
        looks.is_single(cell) or _role_named(cell) or len(row) > 2 for cell in row
    ):
        return 2 * sum(first.islower() for first in firsts) > len(firsts)
    return False


def _are_row_labels(row: Row, below: list[Row]) -> bool:
    """Whether every row begins with its own label, as in "ai, rain" above "ay, play"."""
    return not _is_aside(row[-1]) and all(_is_aside(each[0]) for each in below)


def _roles_by_contents(rows: list[Row]) -> list[Role]:
    columns = [list(filter(None, column)) for column in zip_longest(*rows)]
    possible = [n for n, cells in enumerate(columns) if not _holds_labels(cells)]
    if not possible:
        return [Role.WORDS] * len(columns)
    has_text = [_holds_text(cells) for cells in columns]
    if len(columns) > 2 and all(
        len(tokens(cell)) < 3 and not looks.is_ended(cell) for row in rows for cell in row
    ):
        # In a grid, a phrase or two make no column of definitions.
        has_text = [has and len(cells) > 2 for has, cells in zip(has_text, columns, strict=True)]
    if all(len(tokens(cell)) < 3 and not looks.is_ended(cell) for cell in columns[0]):
        has_text[0] = has_text[0] and len(columns[0]) > 1
    first = next((n for n in possible if not has_text[n]), None)
    if first is None:
        first = min(possible, key=lambda n: sum(map(len, columns[n])) / len(columns[n]))
    # Sentences show which column they are about.
    uses_of = {n: _count_used(rows, n) for n in possible[:6]} if any(has_text) else {}
    if uses_of and uses_of.get(first, 0) < max(uses_of.values()) > len(rows) / 2:
        first = max(uses_of, key=lambda n: uses_of[n])
    roles: list[Role] = []
    for n, cells in enumerate(columns):
        are_entries = all(looks.is_single(without_marker(cell)) for cell in cells)
        has_own_text = are_entries and has_text[n + 1 : n + 2] == [True] and Role.TEXT in roles
        if n == first:
            roles.append(Role.WORDS)
        elif has_text[n] and n in possible:
            roles.append(Role.TEXT)
        elif n not in possible or n < first or _is_foreign(cells, columns[first]):
            roles.append(Role.OTHER)
        else:
            roles.append(Role.WORDS if has_own_text or not any(has_text) else Role.OTHER)
    return roles


def _count_used(rows: list[Row], column: int) -> int:
    short = [row for row in rows[:60] if column < len(row) and len(tokens(row[column])) <= 3]
    return sum(
        any(len(cell) > len(row[column]) + 4 and uses(cell, bare(row[column])) for cell in row)
        for row in short
    )


def _holds_text(cells: list[str]) -> bool:
    """Whether a column holds sentences or definitions. Some definitions are only one word."""
    phrases = [
        cell
        for cell in map(without_marker, cells)
        if _shape(cell).kind in (Kind.PHRASE, Kind.PROSE)
        or (not _is_aside(cell) and looks.is_prose(cell) and not _has_own_sentence(cell))
    ]
    long = [cell for cell in phrases if len(tokens(cell)) > 2 or looks.has_function_word(cell)]
    return bool(phrases) and (4 * len(long) >= len(cells) or 2 * len(phrases) > len(cells))


def _has_own_sentence(cell: str) -> bool:
    shape = _shape(cell)
    return shape.kind is Kind.PAIR and uses(shape.tail, shape.head)


def _holds_labels(cells: list[str]) -> bool:
    """Whether a column holds levels, patterns or parts of speech, which repeat or are no words."""
    values = [without_marker(cell).lower() for cell in cells]
    if 2 * sum(_is_aside(cell) and not _shape(cell).tail for cell in cells) > len(cells):
        return True
    are_tags = all(bare(value) in _TAGS for value in values)
    return len(values) > 1 and (are_tags or 2 * len(set(values)) <= len(values))


def _is_foreign(cells: list[str], words: list[str]) -> bool:
    """Whether a column gives the words again: in another language, in syllables, or as said."""

    def known_share(column: list[str]) -> float:
        heads = [_shape(cell).head for cell in column]
        return sum(
            looks.is_in_dictionary(head) or "'" in head or "’" in head for head in heads
        ) / len(heads)

    if all(re.sub(r"\W", "", cell) == bare(word) for cell, word in zip(cells, words, strict=False)):
        return True
    is_lower = not any(map(looks.is_capitalized, cells))
    are_single = all(len(tokens(cell)) == 1 and without_marker(cell) == cell for cell in cells)
    return (
        is_lower and are_single and len(cells) > 2 and known_share(cells) < 0.4 < known_share(words)
    )


def _emit(rows: list[Row], roles: list[Role], result: Flattened, *, is_named: bool) -> None:
    word_columns = [n for n, role in enumerate(roles) if role is Role.WORDS] or [0]
    text_comes_first = roles[-1:] == [Role.WORDS] and roles[0] in (Role.SENTENCE, Role.TEXT)
    ignored: dict[int, list[str]] = {}
    after_gap = False
    for row in rows:
        filled = {n: cell for n, cell in enumerate(row) if has_letters(cell)}
        is_lone = len(filled) == 1 and (not is_named or 0 in filled)
        cells = {n: Line(cell) for n, cell in filled.items() if is_lone or n in word_columns}
        for n, cell in filled.items():
            owners = [each for each in word_columns if (each > n) == text_comes_first]
            owner = (owners or word_columns)[0 if text_comes_first or not owners else -1]
            if n in cells:
                continue
            if n >= len(roles) or roles[n] is Role.OTHER:
                ignored.setdefault(n, []).append(without_marker(cell))
            elif owner not in cells:
                result.items.append(LeftOut(cell, Reason.PROSE))
            elif roles[n] is Role.SENTENCE and not cells[owner].sentence:
                text = re.sub(r"^\d+[.)]? ", "", cell) if n < owner or not row[n - 1] else cell
                cells[owner] = replace(cells[owner], sentence=text)
            else:
                beside = (*cells[owner].beside, without_marker(cell) if n < owner else cell)
                cells[owner] = replace(cells[owner], beside=beside)
        for place, line in enumerate(cells.values()):
            result.items += lines_in(
                replace(line, after_gap=after_gap, column=place, in_table=not is_lone)
            )
            after_gap = False
        after_gap = not filled
    for texts in ignored.values():
        result.items.append(LeftOut(", ".join(dict.fromkeys(texts)), Reason.COLUMN))
