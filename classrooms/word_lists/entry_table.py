"""The table in which a teacher checks and edits her words, before they are saved or used.

The page carries the whole table, with what was left out of it, so the server keeps nothing.
"""

import zlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Self

import msgspec
from django.http import HttpRequest

from classrooms.list_files import MAX_BYTES, UnreadableList
from classrooms.word_lists import parser
from classrooms.word_lists.parser import Entry, LeftOut, ParsedWords, Reason
from classrooms.word_lists.validation import (
    MAX_ENTRIES,
    caution_for,
    entry_problem,
    sentence_problem,
    visible,
)
from words.entries import key_of, tidy
from words.lexicon import Lexicon
from words.lists import sentence_for

_MAX_ROWS = 3 * MAX_ENTRIES  # room to put back a long line, and then take out most of it
_MAX_LEFT_OUT = 200


@dataclass(frozen=True)
class Row:
    text: str
    sentence: str
    problem: str  # with the word, which must be mended
    sentence_problem: str
    caution: str  # which she may pass over
    usual_sentence: str  # ours, which is said if she gives none


class EntryTable:
    """Rows of entries, a box for adding more, and what was left out of them."""

    def __init__(
        self, entries: Iterable[Entry], lexicon: Lexicon, *, most: int = MAX_ENTRIES
    ) -> None:
        self.entries, self.most, self._lexicon = list(entries), most, lexicon
        self.left_out: list[LeftOut] = []
        self.notes: list[str] = []
        self.text = ""  # in the box, and not yet read
        self.reading_problem = ""
        self.is_sent = self.is_changed = False
        self.focus = ""  # the id of what the last button changed

    @classmethod
    def from_request(
        cls, request: HttpRequest, lexicon: Lexicon, *, most: int = MAX_ENTRIES
    ) -> Self:
        """Rebuild the table that a page sent, and do what the pressed button asks."""
        data = request.POST
        typed = zip_longest(data.getlist("words"), data.getlist("sentences"), fillvalue="")
        table = cls([_as_entry(*row) for row in typed][:_MAX_ROWS], lexicon, most=most)
        table.is_sent, table.text = True, data.get("text", "").replace("\0", "")
        table.left_out = _decoded(data.get("left_out", ""))
        table.is_changed = any(name in data for name in ("take_out", "put_back", "look"))
        if (row := _index(data.get("take_out"), len(table.entries))) is not None:
            table._take_out(row)
        elif (item := _index(data.get("put_back"), len(table.left_out))) is not None:
            table._put_back(item)
        elif table.text.strip() and table._read(lambda: parser.read_text(table.text, lexicon)):
            table.text = ""
        if upload := request.FILES.get("file"):
            table._read(lambda: parser.read_file(upload.read(MAX_BYTES + 1), lexicon))
        table.entries = [entry for entry in table.entries if entry.text or entry.sentence]
        return table

    @property
    def rows(self) -> list[Row]:
        rows, seen = [], set()
        for entry in self.entries:
            problem = entry_problem(entry.text, self._lexicon)
            if not problem and key_of(entry.text) in seen:
                problem = "This word is in the list already. Take one of them out."
            seen.add(key_of(entry.text))
            in_sentence = sentence_problem(entry.sentence)
            caution = (
                ""
                if problem or in_sentence
                else caution_for(entry.text, entry.sentence, self._lexicon)
            )
            rows.append(
                Row(
                    entry.text,
                    entry.sentence,
                    problem,
                    in_sentence,
                    caution,
                    sentence_for(entry.text),
                )
            )
        return rows

    @property
    def problem(self) -> str:
        """Why the table as a whole cannot be used yet."""
        if (extra := len(self.entries) - self.most) > 0:
            return (
                f"That is {len(self.entries)} words, and the most is {self.most}. Take out {extra}."
            )
        if any(row.problem or row.sentence_problem for row in self.rows):
            return "Change or take out what is marked below."
        return ""

    @property
    def is_ready(self) -> bool:
        """Whether she has seen these very entries, and nothing is wrong with them."""
        return self.is_sent and not (self.is_changed or self.problem)

    @property
    def carried(self) -> str:
        """What was left out, for a hidden field."""
        return msgspec.json.encode(self.left_out).decode()

    @property
    def version(self) -> str:
        """Differs once rows have moved, so that unsent typing never returns to another row."""
        return (
            f"{zlib.crc32(ascii((self.entries, self.left_out)).encode()):x}" if self.is_sent else ""
        )

    def _read(self, read: Callable[[], ParsedWords]) -> bool:
        """Add a paste or a file to the table. Return whether the table now holds all of it."""
        self.is_changed = True
        try:
            reading = read()
        except UnreadableList as refusal:
            self.reading_problem, self.focus = str(refusal), "add-words"
            return False
        start, self.focus = len(self.entries), "entries"
        listed = {key_of(entry.text) for entry in self.entries}
        left_out = [replace(each, position=each.position + start) for each in reading.left_out]
        for entry in reading.entries:
            if key_of(entry.text) in listed:
                left_out.append(LeftOut(entry.text, Reason.REPEATED, sentence=entry.sentence))
            else:
                self.entries.append(entry)
        self.left_out = list(dict.fromkeys([*self.left_out, *left_out]))[-_MAX_LEFT_OUT:]
        self.notes += reading.notes
        if not reading.entries:
            self.reading_problem, self.focus = parser.NO_WORDS, "add-words"
        return bool(reading.entries) or len(reading.left_out) == 1

    def _take_out(self, row: int) -> None:
        entry = self.entries.pop(row)
        self._shift(row, -1)
        if entry.text:
            self.left_out.append(LeftOut(entry.text, Reason.TAKEN_OUT, row, entry.sentence))
        self.focus = f"row-{min(row, len(self.entries) - 1)}" if self.entries else "left-out"

    def _put_back(self, item: int) -> None:
        left_out = self.left_out.pop(item)
        keys = [key_of(entry.text) for entry in self.entries]
        if left_out.is_sentence and key_of(left_out.beside) in keys:
            row = keys.index(key_of(left_out.beside))
            entry = self.entries[row]
            self.entries[row] = _as_entry(entry.text, f"{entry.sentence} {left_out.text}")
        else:
            row = max(0, min(left_out.position, len(self.entries)))
            back = [_as_entry(each.text, each.sentence) for each in parser.entries_in(left_out)]
            new = [entry for entry in dict.fromkeys(back) if key_of(entry.text) not in keys]
            self.entries[row:row] = new[: _MAX_ROWS - len(self.entries)]
            self._shift(row, len(new))
        self.focus = f"row-{row}"

    def _shift(self, row: int, by: int) -> None:
        """Keep the places of what was left out below a row."""
        self.left_out = [
            replace(each, position=each.position + by) if each.position > row else each
            for each in self.left_out
        ]


def _as_entry(text: str, sentence: str) -> Entry:
    return Entry(tidy(visible(text)).removesuffix("."), " ".join(visible(sentence).split()))


def _index(value: str | None, count: int) -> int | None:
    return int(value) if value and value in map(str, range(count)) else None


def _decoded(carried: str) -> list[LeftOut]:
    try:
        return msgspec.json.decode(carried, type=list[LeftOut])[:_MAX_LEFT_OUT]
    except msgspec.DecodeError:
        return []
