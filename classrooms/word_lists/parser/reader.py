"""Reads a paste or a file: makes rows, judges their layout, then checks each entry."""

import re
from dataclasses import replace
from itertools import groupby
from typing import TypeGuard

from classrooms.list_files import Advice, UnreadableList, Workbook, open_file
from classrooms.list_files.workbook import Sheet
from classrooms.word_lists.parser import heuristics as looks
from classrooms.word_lists.parser.capitals import restyle
from classrooms.word_lists.parser.cells import clean, rows_of
from classrooms.word_lists.parser.columns import Row, flatten
from classrooms.word_lists.parser.line_reader import Found, LineReader
from classrooms.word_lists.parser.results import Entry, LeftOut, ParsedWords, Reason
from classrooms.word_lists.parser.sentences import split_sentence
from classrooms.word_lists.validation import MAX_ENTRIES, MAX_SENTENCE_LENGTH, has_rude_word
from words import entries
from words.lexicon import Lexicon

MAX_CHARACTERS = 20_000
MAX_PIECES = 600  # lines or cells that have letters
_MAX_PADDED_LENGTH = 200_000  # with the empty cells and spaces that a spreadsheet adds
NO_WORDS = (
    "There are no words to use here. Put one on each line, with its sentence after it if you like."
)
ADVICE = Advice(
    paste="copy the words and paste them in",
    retype="Type the words in, one on each line.",
    shorten="Keep only one week’s words, and try again.",
    file_in_archive="lists the words",
)


def read_text(text: str, lexicon: Lexicon) -> ParsedWords:
    """Read a pasted list, which may prove to have no entry. Raises UnreadableList past a limit."""
    return _read_rows(_rows_of_text(text), lexicon)


def read_file(data: bytes, lexicon: Lexicon) -> ParsedWords:
    """Read a text, CSV or .xlsx file. Raises UnreadableList for any other, or past a limit."""
    opened = open_file(data, ADVICE) if data else None
    if isinstance(opened, Workbook):
        return _read_workbook(opened, lexicon)
    if opened is None or not opened.text.strip():
        raise ADVICE.empty()
    return read_text(opened.text, lexicon)


def entries_in(left_out: LeftOut) -> list[Entry]:
    """Return the entries that text gives when the teacher says that it belongs in her list."""
    text = left_out.text
    if left_out.is_sentence:
        return [Entry(left_out.beside, text)]
    if left_out.reason is Reason.TAKEN_OUT or left_out.sentence:
        return [Entry(text, left_out.sentence)]
    pieces = [looks.bare(piece) for piece in re.split(r"[,;:/|]| [–—-] ", text)]
    is_long = any(len(looks.tokens(piece)) > 2 and not looks.is_single(piece) for piece in pieces)
    return [Entry(each) for each in (looks.tokens(text) if is_long else pieces) if each]


def _rows_of_text(text: str) -> list[Row]:
    _check_size(text)
    text = clean(text)
    _check_size(text)  # one character can stand for many
    # A run of empty rows says no more than one does.
    return rows_of(re.sub(r"(?m)(?:^[ \t,;]*\n){2,}", "\n", re.sub(r"(?m)[,;\t]{40,}", "", text)))


def _check_size(text: str) -> None:
    is_long = len(text) > _MAX_PADDED_LENGTH
    if is_long or len(re.sub(r'[\s,;"]{2,}', " ", text)) > MAX_CHARACTERS:
        raise ADVICE.too_large(f"{MAX_CHARACTERS:,} characters")
    if sum(map(looks.has_letters, re.split(r"[\r\n\t|]|[,;](?! )| {3}", text))) > MAX_PIECES:
        raise ADVICE.too_large(f"{MAX_ENTRIES} words")


def _read_workbook(workbook: Workbook, lexicon: Lexicon) -> ParsedWords:
    """Read the sheet that was left open or, if that has no entry, the first that has."""
    if not workbook.sheets:
        raise ADVICE.empty()
    for sheet in workbook.sheets:
        reading = _read_rows(_rows_of_sheet(sheet), lexicon)
        if reading.entries:
            break
    notes = []
    if len(workbook.sheets) > 1:
        notes.append(
            f"Only the sheet “{clean(sheet.title[:60])}” was read. For another, copy its words "
            "and paste them in."
        )
    if sheet.hidden_rows:
        notes.append("Rows that are hidden or filtered out in the sheet were not read.")
    if workbook.has_unsaved_formulas:
        notes.append(
            "Some formulas have no saved result, and were read as empty. If a word is missing, "
            "open the workbook, save it and try again."
        )
    return replace(reading, notes=(*notes, *reading.notes))


def _rows_of_sheet(sheet: Sheet) -> list[Row]:
    rows: list[Row] = []
    for place, row in enumerate(sheet.rows):
        if place and row.number > sheet.rows[place - 1].number + 1:
            rows.append([])
        rows.append(row.cells)
    _check_size("\n".join("\t".join(filter(None, row)) for row in rows))
    used = sorted({n for row in rows for n, cell in enumerate(row) if cell})
    rows = [[row[n] for n in used if n < len(row)] for row in rows]
    if len(used) == 1:  # one column can hold anything that a paste can
        return _rows_of_text("\n".join(map("".join, rows)))
    return [[cell and clean(cell) for cell in row] for row in rows]


def _read_rows(rows: list[Row], lexicon: Lexicon) -> ParsedWords:
    flattened = flatten(rows)
    reader = LineReader(flattened.items)
    items = _with_loose_sentences_attached(_in_numbered_order(reader.items))
    found = [item for item in items if isinstance(item, Found)]
    if (count := len({each.text.lower() for each in found})) > 2 * MAX_ENTRIES:
        raise _too_many(count)
    spelled, capital_notes = restyle(found) if found else ([], [])
    for each, text in zip(found, _with_syllables_joined(spelled), strict=True):
        each.text = text
    kept: dict[str, Entry] = {}
    left_out: list[LeftOut] = []
    for item in items:
        dropped = _keep(item, kept, lexicon) if isinstance(item, Found) else [item]
        left_out += [replace(each, position=len(kept)) for each in dropped]
    if len(kept) > MAX_ENTRIES:
        raise _too_many(len(kept))
    notes = dict.fromkeys([*flattened.notes, *reader.notes, *capital_notes])
    return ParsedWords(tuple(kept.values()), tuple(left_out), tuple(notes))


def _too_many(count: int) -> UnreadableList:
    return UnreadableList(
        f"That is {count} words. A list may have at most {MAX_ENTRIES}. {ADVICE.shorten}"
    )


def _in_numbered_order(items: list[Found | LeftOut]) -> list[Found | LeftOut]:
    """Follow the numbers of a list that is printed in columns, and so was read across them."""

    def is_numbered(item: Found | LeftOut) -> TypeGuard[Found]:
        return isinstance(item, Found) and item.line.number is not None

    lines = {id(each.line): each.line for each in items if is_numbered(each)}.values()
    if not any(line.column for line in lines):
        return items
    if len({line.number for line in lines}) == len(lines):
        in_order = iter(sorted(filter(is_numbered, items), key=lambda each: each.line.number or 0))
        return [next(in_order) if is_numbered(item) else item for item in items]
    ordered: list[Found | LeftOut] = []
    for _, group in groupby(items, is_numbered):  # each section, or each column, counts from 1
        run = list(group)
        found = list(filter(is_numbered, run))
        by_column = len({each.line.number for each in found}) < len(found)
        ordered += (
            sorted(found, key=lambda each: each.line.column if by_column else each.line.number or 0)
            or run
        )
    return ordered


def _with_loose_sentences_attached(items: list[Found | LeftOut]) -> list[Found | LeftOut]:
    """Pair the entries with a block of sentences that has one for each, in the same order."""
    found = [item for item in items if isinstance(item, Found)]
    if len(found) < 2 or any(each.sentence for each in found):
        return items
    prose = [each for each in items if isinstance(each, LeftOut) and each.reason is Reason.PROSE]
    for start in range(min(len(prose) - len(found) + 1, 10)):
        pairs = list(zip(found, prose[start:], strict=False))
        if all(split_sentence(loose.text, each.text)[0] for each, loose in pairs):
            for each, loose in pairs:
                each.sentence = split_sentence(loose.text, each.text)[0]
            return [item for item in items if not any(item is loose for _, loose in pairs)]
    return items


def _with_syllables_joined(texts: list[str]) -> list[str]:
    """Join "rab-bit" in a list where most words are split so. "Co-operate" keeps its hyphen."""
    split = [
        text
        for text in texts
        if "-" in text
        and looks.is_in_dictionary(text.replace("-", ""))
        and not re.match("(?:co|re|de|pre|non|ex|e)-", text)
    ]
    is_split = len(split) > 2 and 2 * len(split) > len(texts)
    return [text.replace("-", "") for text in texts] if is_split else texts


def _keep(found: Found, kept: dict[str, Entry], lexicon: Lexicon) -> list[LeftOut]:
    """Add an entry to `kept` if a list may hold it. Return what is left out of it."""
    text, sentence, key = found.text, found.sentence, entries.key_of(found.text)
    if reason := _why_not(text, lexicon):
        return [LeftOut(text, reason, sentence=sentence)]
    if key in kept and (kept[key].sentence or not sentence):
        return [LeftOut(text, Reason.REPEATED)]
    left_out = [LeftOut(remark, Reason.BESIDE, beside=text) for remark in found.remarks]
    if len(sentence) > MAX_SENTENCE_LENGTH or has_rude_word(sentence):
        is_long = len(sentence) > MAX_SENTENCE_LENGTH
        left_out.append(
            LeftOut(sentence, Reason.LONG_SENTENCE if is_long else Reason.RUDE, beside=text)
        )
        sentence = ""
    kept[key] = Entry(text, sentence)
    return left_out


def _why_not(text: str, lexicon: Lexicon) -> Reason | None:
    if len(text) > entries.MAX_LENGTH or text.count(" ") >= entries.MAX_WORDS:
        return Reason.TOO_LONG
    if entries.is_blocked(text, lexicon):
        return Reason.RUDE if has_rude_word(text) else Reason.REFUSED
    return None if entries.is_entry(text) else Reason.NOT_LETTERS
