"""CSV files that a spreadsheet opens rightly, and in which no cell is a formula."""

import csv
import io
import re
from collections.abc import Iterable

# Apostrophes of the text's own are looked past, so that taking ours off again is exact.
_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")


def csv_bytes(rows: Iterable[Iterable[str | int]]) -> bytes:
    """With the byte-order mark by which Excel knows UTF-8. Quotes keep a ";" inside its cell."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow([escape_formula(cell) if isinstance(cell, str) else cell for cell in row])
    return text.getvalue().encode("utf-8-sig")


def escape_formula(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unescape_formula(cell: str) -> str:
    """Undoes `as_text`."""
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell
