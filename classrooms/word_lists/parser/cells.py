"""Turns text into rows of cells, by the separator that the list as a whole uses."""

import csv
import re
import unicodedata

from classrooms.word_lists.parser import heuristics as looks
from classrooms.word_lists.parser.columns import Row, names_columns
from classrooms.word_lists.parser.lines import without_marker
from classrooms.word_lists.parser.shapes import series_in
from classrooms.word_lists.validation import visible

_SEPARATORS = "\t|;,"  # commas come last, because sentences have them too
_HEADER_ROWS = 15  # a header may have titles above it
_EXCEL_HINT = re.compile(r'\A\s*"?sep=.?"?[,;]*\n', re.IGNORECASE)
_STYLE_TAG = re.compile(r"</?(?:[biup]|em|strong|span|div)(?: [^<>]{1,200})?>")  # from flash cards
_QUOTED = re.compile(r'"(?:[^"]|"")*"')
_RULE = re.compile(r"[-=|:+ ]*-{3}[-=|:+ ]*")
_WIDE_GAP = re.compile(r" {3,}")
_GAP = re.compile(r" {3,}|(?<![.!?,:;)\d]) {2}")
_SYLLABLES = re.compile(r"(?<![\w/·])[A-Za-z]{1,12}(?:[/·][a-z]{1,12}){1,5}(?![\w/·])")
_SHORTEST_DIVIDED = 5  # patterns such as "ar/e" also spell short words
_WRAPPED_LENGTH = 45  # a shorter line did not break for want of room


def clean(text: str) -> str:
    """Return text with one kind of line break, and its garbled or unseen characters mended."""
    import ftfy  # slow to load, and seldom needed

    text = ftfy.fixes.unescape_html(_STYLE_TAG.sub("", ftfy.fix_encoding(text)))
    text = re.sub(r"(?<=\w)[´`](?=\w)", "'", "\n".join(text.splitlines()))
    return visible(unicodedata.normalize("NFKC", text))


def rows_of(text: str) -> list[Row]:
    """Split clean text. A blank line gives an empty row."""
    text = _with_divided_words_joined(text)
    lines = [line for line in _EXCEL_HINT.sub("", text).split("\n") if not _RULE.fullmatch(line)]
    filled = [line.strip(" ") for line in lines if looks.has_letters(line)]
    separators = [each for each in _SEPARATORS if _parts_a_header(each, filled)]
    if separator := next(
        iter(separators or [s for s in _SEPARATORS if _parts_most(s, filled)]), ""
    ):
        return _unwrapped(_split(lines, separator, is_tight=_is_tight(separator, filled)))
    lines = [line.replace("\t", " ") for line in lines]  # each only follows a number, or indents
    gap = _GAP if _is_most([bool(_GAP.search(line)) for line in filled]) else _WIDE_GAP
    return _unwrapped([gap.split(_unquoted(line.strip())) for line in lines])


def _with_divided_words_joined(text: str) -> str:
    """Join "nap·kin" and "bas/ket". Slashes that only ever part whole words part entries."""
    pieces = {each: re.split("[/·]", each) for each in _SYLLABLES.findall(text)}
    words = {
        each: word
        for each, parts in pieces.items()
        if len(word := "".join(parts)) >= _SHORTEST_DIVIDED and looks.is_in_dictionary(word)
    }
    if not any("·" in each or not all(map(looks.is_in_dictionary, pieces[each])) for each in words):
        return text
    return _SYLLABLES.sub(lambda found: words.get(found[0], found[0]), text)


def _is_most(answers: list[bool]) -> bool:
    return any(answers) and 2 * sum(answers) >= len(answers)


def _parts_a_header(separator: str, lines: list[str]) -> bool:
    return any(names_columns(line.split(separator)) for line in lines[:_HEADER_ROWS])


def _parts_most(separator: str, lines: list[str]) -> bool:
    outside_quotes = [_QUOTED.sub('""', line) for line in lines]
    if separator == "\t":
        return any(
            "\t" in without_marker(line.strip().replace("\t", " \t")).strip()
            for line in outside_quotes
        )
    if separator == "|":
        return sum("|" in line for line in outside_quotes) > 1
    if not _is_most([separator in line for line in outside_quotes]):
        return False
    # Typed commas part columns only in a list like "pond, small lake".
    return _is_tight(separator, lines) or _is_most([_is_defined(each, separator) for each in lines])


def _is_tight(separator: str, lines: list[str]) -> bool:
    """Whether no space follows the separator, as in a file that a spreadsheet wrote."""
    splits = (_QUOTED.sub('""', line).split(separator) for line in lines)
    return _is_most(
        [any(cell[:1].strip() for cell in cells[1:]) for cells in splits if len(cells) > 1]
    )


def _is_defined(line: str, separator: str) -> bool:
    head, _, rest = line.partition(separator)
    if not looks.is_single(head) or looks.is_single(rest.partition(separator)[0]):
        return False
    return looks.has_letters(rest) and len(series_in(line)) < 3


def _split(lines: list[str], separator: str, *, is_tight: bool) -> list[Row]:
    def read(texts: list[str]) -> list[Row]:
        texts = [f"{text}\n" for text in texts]
        return list(
            csv.reader(texts, delimiter=separator, strict=True, skipinitialspace=not is_tight)
        )

    def read_alone(line: str) -> Row:
        try:
            return read([line])[0]
        except csv.Error:
            return line.split(separator)

    try:
        rows = read(lines)
    except csv.Error:  # a stray quotation mark must not swallow the lines below it
        rows = list(map(read_alone, lines))
    return [_rejoined(row, separator, is_tight) for row in rows] if separator in ",;" else rows


def _rejoined(row: Row, separator: str, is_tight: bool) -> Row:
    """Mend a sentence that was split at its own commas, for want of quotes around it."""
    last_end = max((n for n, cell in enumerate(row) if looks.is_ended(cell)), default=0)
    cells = row[:1]
    for number, cell in enumerate(row[1:], start=1):
        if is_tight:
            goes_on = cell.startswith(" ") and not looks.is_ended(cells[-1])
        else:
            is_begun = looks.is_capitalized(cells[-1]) and not looks.is_ended(cells[-1])
            is_lone = looks.is_single(cells[-1]) and (len(cells) == 1 or looks.is_capitalized(cell))
            goes_on = is_begun and not is_lone and number <= last_end
        if goes_on and looks.has_letters(cells[-1]) and cell.strip():
            cells[-1] += f"{separator} {cell.strip()}"
        else:
            cells.append(cell)
    return cells


def _unquoted(line: str) -> str:
    return line[1:-1].replace('""', '"') if _QUOTED.fullmatch(line) else line


def _unwrapped(rows: list[Row]) -> list[Row]:
    """Join the lines of a sentence that a PDF or an email broke at its margin."""
    joined: list[Row] = []
    for row in reversed(rows):
        below = joined[-1][0] if joined and len(joined[-1]) == 1 else ""
        is_cut = len(row) == 1 and len(row[0]) >= _WRAPPED_LENGTH and not looks.is_ended(row[0])
        is_rest = looks.is_ended(below) and not re.match(r"\W|\d+[.)]|\S+ ?[:–—-] ", below)
        if is_cut and is_rest and looks.has_function_word(row[0][-300:]) and not series_in(row[0]):
            joined[-1] = [f"{row[0]} {below}"]
        else:
            joined.append(row)
    return joined[::-1]
