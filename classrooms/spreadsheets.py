"""Writes CSV files that spreadsheets open correctly, and in which no cell is a formula."""

import csv
import io
import re
from collections.abc import Iterable

# Apostrophes of the text's own are looked past, so that taking ours off again is exact.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")


def csv_bytes(rows: Iterable[Iterable[str | int]]) -> bytes:
    """Return the rows as CSV, with the byte-order mark by which Excel recognizes UTF-8.

    Text is always quoted, which keeps a ";" inside its cell.
    """
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow([escape_formula(cell) if isinstance(cell, str) else cell for cell in row])
    return text.getvalue().encode("utf-8-sig")


def escape_formula(cell: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unescape_formula(cell: str) -> str:
    """Undo `escape_formula`."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
