"""Reading the answers that `assess` is given: student, written, intended and date on each line."""

import csv
import re
import unicodedata
from dataclasses import dataclass, field
from datetime import date
from string import punctuation

from classrooms.exceptions import ServiceError
from classrooms.list_files.text import decode_text
from classrooms.reports.learner import Row, dictated
from words.features.analysis import LONGEST
from words.lexicon import normalize

MAX_BYTES = 10_000_000
MAX_NAME_LENGTH = 200
_UNDATED = date(2000, 1, 1)  # any day will do for a single check
_HEADINGS = ("written", "intended")
_DATE = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)([T ]\d\d?:.*)?", re.ASCII)
_WORD = re.compile(r"[^\W\d_]+(['-][^\W\d_]+)*")
_AROUND_A_WORD = f"{punctuation}“”…–— "


@dataclass
class Answers:
    rows: dict[str, list[Row]] = field(default_factory=dict)  # by student, as first named
    problems: list[str] = field(default_factory=list)  # one for each line that was left out


def read_answers(data: bytes) -> Answers:
    """Read every line that can be read. Raises ServiceError if the input as a whole cannot."""
    if len(data) > MAX_BYTES:
        raise ServiceError(f"That is over {MAX_BYTES // 10**6} MB. Give fewer students at a time.")
    decoded = decode_text(data) if data else None
    if data and decoded is None:
        raise ServiceError("That is not text. Save a spreadsheet as tab-separated text first.")
    text = decoded.text.replace("\ufeff", "") if decoded else ""
    # A spreadsheet that is saved as CSV has no tabs.
    separator = "\t" if "\t" in text else max(",;", key=text.count)
    found: list[tuple[int, str, str, str, date | None]] = []
    problems = {}
    names: dict[str, str] = {}
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        cells = _cells(line, separator)
        if cells and tuple(map(normalize, cells[1:3])) != _HEADINGS:
            try:
                name, written, intended, day = _answer(cells)
            except ServiceError as problem:
                problems[number] = str(problem)
            else:
                found.append(
                    (number, names.setdefault(_as_seen(name), name), written, intended, day)
                )
    answers, dated = Answers(), {student for _, student, _, _, day in found if day}
    for number, student, written, intended, day in found:
        if day is None and student in dated:
            problems[number] = "this student’s other lines have dates, so give this one its date."
            continue
        day = day or _UNDATED
        row = dictated(written, intended, day, session_id=day.toordinal())
        answers.rows.setdefault(student, []).append(row)
    answers.problems = [f"Line {number}: {problems[number]}" for number in sorted(problems)]
    return answers


def _cells(line: str, separator: str) -> list[str]:
    """Split a line, without the empty cells at its end. A stray quote is part of its cell."""
    try:
        cells = next(csv.reader([line], delimiter=separator, strict=True), [])
    except csv.Error:
        cells = line.split(separator)
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _answer(cells: list[str]) -> tuple[str, str, str, date | None]:
    if len(cells) not in (3, 4):
        raise ServiceError(
            "give the student, what was written, the word that was meant and, if you like, the "
            "date, with a tab between them."
        )
    student, (written, intended) = cells[0], (_word(cell) for cell in cells[1:3])
    if not 0 < len(student) <= MAX_NAME_LENGTH:
        raise ServiceError(f"start with the student’s name, of up to {MAX_NAME_LENGTH} characters.")
    if len(intended) > LONGEST or not _WORD.fullmatch(intended):
        raise ServiceError(
            f"the word meant must be one word of up to {LONGEST} letters, not {_quoted(cells[2])}."
        )
    return student, written[:LONGEST], intended, _date(cells[3]) if cells[3:] else None


def _as_seen(name: str) -> str:
    """Return the same text for names that look the same, however their spaces and accents are."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    return "".join(filter(str.isprintable, spaced))


def _word(cell: str) -> str:
    return normalize(cell).strip(_AROUND_A_WORD)


def _date(cell: str) -> date:
    try:
        if match := _DATE.fullmatch(cell):
            return date(*map(int, match.group(1, 2, 3)))
    except ValueError:
        pass
    raise ServiceError(f"write a real date as YYYY-MM-DD, such as 2026-10-05, not {_quoted(cell)}.")


def _quoted(cell: str) -> str:
    return f"“{''.join(filter(str.isprintable, cell[:LONGEST]))}”"
