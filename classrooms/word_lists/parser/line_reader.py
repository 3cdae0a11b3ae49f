"""Settles what each line of a list is, by its shape and the layout of the whole list."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise

from classrooms.word_lists.parser import heuristics as looks
from classrooms.word_lists.parser.heuristics import (
    FORM_LABELS,
    WEEKDAYS,
    WORD_HEADINGS,
    bare,
    tokens,
)
from classrooms.word_lists.parser.layout import (
    BELOW_A_WORD,
    CONTENT,
    Layout,
    is_label,
    is_sentence_like,
)
from classrooms.word_lists.parser.lines import Line, lines_in
from classrooms.word_lists.parser.phrases import usual_form
from classrooms.word_lists.parser.results import SEVERAL_LISTS, LeftOut, Reason, quoted
from classrooms.word_lists.parser.sentences import split_sentence, unwrapped
from classrooms.word_lists.parser.shapes import Kind, series_in
from words.entries import MAX_WORDS, with_usual_capitals

_NO_WORDS = re.compile(r"(?i)\W*(?:n/?a|none\b.*|tb[adc]|no \w+ (?:this|words).*)\W*")
_NAMES_WORDS = re.compile(r"(?i)\bwords?\b|spellings\b|vocab|challenge|bonus|review|oddball")
_NAMES_EXTRA_WORDS = re.compile(r"(?i)challenge|bonus|review|sight|tricky|heart|word$")


@dataclass
class Found:
    """An entry as it was typed, before its capitals and its letters are judged."""

    text: str
    line: Line
    section: int
    sentence: str = ""
    remarks: list[str] = field(default_factory=list)
    opens_row: bool = False  # a word processor may have given it its capital


def _without_parts_of_speech(items: list[Line | LeftOut]) -> list[Line | LeftOut]:
    """Drop the "noun" that a glossary has under each word. A list of such words repeats none."""
    tags = [item.text for item in items if bare(item.text).lower() in looks.PARTS_OF_SPEECH]
    repeats = len(set(tags)) < len(tags)
    return [item for item in items if item.text not in tags] if repeats else items


def _split_off_note(text: str) -> tuple[str, str]:
    """Part a series from the sentence that follows it, as in an email."""
    listed, _, note = text.partition(". ")
    is_note = looks.is_prose(note) and looks.has_function_word(note) and not series_in(note)
    return (listed, note) if is_note and len(series_in(listed)) > 2 else (text, "")


class LineReader:
    """Reads lines in order. `items` then holds the entries, among what was left out."""

    def __init__(self, items: list[Line | LeftOut]) -> None:
        items = _without_parts_of_speech(items)
        self.lines = [item for item in items if isinstance(item, Line)]
        self.layout = Layout.of(self.lines)
        self.items: list[Found | LeftOut] = []
        self._section = 0
        self._found: list[Found] = []
        self._above: Found | None = None  # the entry that the last line gave, if it gave just one
        self._in_instructions = False
        self._doubts: dict[str, list[str]] = {}
        self._weeks: set[str] = set()
        self._place = -1
        for item in items:
            if isinstance(item, Line):
                self._place += 1
                self._read(item)
            else:
                self._leave(item.text, item.reason)

    @property
    def notes(self) -> list[str]:
        several = {SEVERAL_LISTS: sorted(self._weeks)} if len(self._weeks) > 1 else {}
        return [note.format(quoted(texts)) for note, texts in (several | self._doubts).items()]

    def _after(self, steps: int = 1) -> Line | None:
        return next(iter(self.lines[self._place + steps : self._place + steps + 1]), None)

    def _read(self, line: Line) -> None:
        if self._above and self._is_text_of(self._above, line):
            label = BELOW_A_WORD.match(line.text)
            self._attach(self._above, line.text[label.end() if label else 0 :])
            return
        self._above = None
        match line.shape.kind:
            case Kind.HEADING if (
                line.number or line.beside or line.sentence
            ) and looks.may_be_entry(line.text):
                self._add(line.text, line)
            case Kind.HEADING:
                self._read_heading(line, line.shape.head, line.shape.tail)
            case Kind.PATTERN if line.number is not None and line.text.isalpha():
                self._add(line.text, line)
            case Kind.PATTERN:
                self._leave(line.text, Reason.PATTERN)
            case Kind.PROSE:
                self._leave(line.text, Reason.PROSE)
            case Kind.WORD if self._is_heading_word(line):
                self._read_heading(line, line.shape.head, "")
            case Kind.WORD:
                if line.text.lower() in ("challenge", "bonus", "review") and not line.is_item:
                    self._doubt(
                        "If {} is a heading, take it out. It was read as a word.", line.text
                    )
                self._add(line.shape.head, line)
            case Kind.SERIES:
                self._add_all(line.shape.pieces, line)
            case Kind.PAIR:
                self._read_pair(line)
            case Kind.PHRASE:
                self._read_phrase(line)

    def _is_text_of(self, entry: Found, line: Line) -> bool:
        """Whether the line is the sentence or the definition of the entry above it."""
        if line.number is not None or line.sentence or line.beside:
            return False
        if BELOW_A_WORD.match(line.text) or re.fullmatch(r"\([^()]+\)", line.text):
            return not entry.line.text.startswith("(")
        has_own_entry = (
            line.shape.kind is Kind.PAIR and split_sentence(line.shape.tail, line.shape.head)[0]
        )
        is_running = looks.is_prose(line.text) or is_sentence_like(line.text)
        is_expected = self.layout.has_text_below
        is_note = looks.is_instruction(line.text) or looks.is_heading(line.text)
        if has_own_entry or entry.sentence or (is_note and not is_expected):
            return False
        if (is_running or is_expected) and split_sentence(line.text, entry.text)[0]:
            return True
        if not is_expected or entry.remarks or line.shape.kind is Kind.HEADING:
            return False
        if line.shape.kind is not Kind.WORD:
            return line.shape.kind is not Kind.PAIR or line.shape.joint in ",;("
        if looks.is_ended(line.text) and not looks.is_ended(entry.line.text):
            return len(line.text) > 4  # and so no abbreviation
        # A definition of one word is followed by the next entry, and that by its own definition.
        following = self._after()
        is_defined = any(each.remarks for each in self._found) or len(self._found) == 1
        is_last = following is None or following.shape.kind is Kind.WORD
        return is_defined and is_last and not any(each.sentence for each in self._found)

    def _is_heading_word(self, line: Line) -> bool:
        """Whether a lone word heads what follows it, as "Challenge" or "Animals" may."""
        word, following = line.shape.head, self._after()
        key, layout = word.lower(), self.layout
        if line.is_marked or usual_form(word):
            return False
        is_named = key in WORD_HEADINGS or key in FORM_LABELS
        if line.in_table:
            return (
                key in WORD_HEADINGS
                and layout.stands_out(word)
                and not line.beside
                and not line.sentence
            )
        if line.text.endswith(":") or (is_named and layout.stands_out(word)):
            return is_named or (
                layout.is_lower and not layout.has_text_below and self._heads_rows()
            )
        if following is None:
            return False
        if layout.is_marked and following.is_marked and following.shape.kind in CONTENT:
            follows_entry = self.items and self._found and self.items[-1] is self._found[-1]
            is_among_words = follows_entry and not self._found[-1].line.is_marked
            return not (is_among_words or layout.has_text_below)
        if not self._found and key in ("word", "words", "spelling", "spellings", "vocabulary"):
            return not any(
                each.text.lower().startswith(("wor", "spel"))
                for each in self.lines[self._place + 1 :]
            )
        opens_section = line.after_gap and layout.has_sections
        if opens_section and key in WORD_HEADINGS and self._found:
            return True
        if not layout.stands_out(word) or layout.stands_out(following.text):
            return False
        if key in WEEKDAYS:
            return self._are_days_headings()
        if (
            looks.is_name(word)
            or key in looks.MONTHS
            or not looks.is_in_dictionary(key)
            or len(key) < 3
        ):
            return False
        is_set_apart = layout.has_sections and (
            following.after_gap or (opens_section and bool(self._found))
        )
        is_topic = not self._found and (key.endswith("s") or word.isupper() or self._heads_rows())
        return is_set_apart or is_topic or (not self._found and self._has_other_topics())

    def _heads_rows(self) -> bool:
        following = self._after()
        return following is not None and following.shape.kind in (Kind.SERIES, Kind.PHRASE)

    def _has_other_topics(self) -> bool:
        later = self.lines[self._place + 1 :]
        return self.layout.has_sections and any(
            each.after_gap and each.shape.kind is Kind.WORD and self.layout.stands_out(each.text)
            for each in later
        )

    def _are_days_headings(self) -> bool:
        """Whether Monday, Tuesday and so on each stand above a few words."""
        places = [n for n, each in enumerate(self.lines) if bare(each.text).lower() in WEEKDAYS]
        sizes = [
            sum(len(tokens(each.text)) for each in self.lines[start + 1 : end])
            for start, end in pairwise([*places, len(self.lines)])
        ]
        is_first = not any(each.shape.kind is Kind.WORD for each in self.lines[: places[0]])
        return len(places) > 1 and is_first and min(sizes) > 1

    def _read_heading(self, line: Line, label: str, rest: str) -> None:
        named = {word.lower() for word in tokens(label)}
        names_words = bool(_NAMES_WORDS.search(label))
        names_other = not names_words and not named.isdisjoint(
            FORM_LABELS - {"week", "unit", "lesson"}
        )
        # "-at pattern: cat, hat" names its pattern, where "Pattern: at" is about to.
        names_other = names_other and not any(map(looks.is_pattern, label.split()))
        if name := re.search(r"(?i)\bweek \d+", label):
            self._weeks.add(name[0].title())
        self._in_instructions = names_other and bool(self._found) and not rest
        rest, note = _split_off_note(rest)
        inner = lines_in(Line(rest, column=line.column)) if rest else []
        if names_other or not inner or not self._holds_words(label, inner[0]):
            self._leave(line.text, Reason.HEADING)
            return
        self._leave(label, Reason.HEADING)
        for each in inner:
            shape = each.shape
            if shape.kind is Kind.SERIES:
                self._add_all(shape.pieces, each)
            elif shape.kind is Kind.PHRASE and each.number is None:
                self._add_all(shape.head.split(), each)
            elif shape.kind is Kind.HEADING:
                self._leave(shape.head, Reason.HEADING)
                self._add_all(series_in(shape.tail), each)
            else:
                found = self._add(shape.head, each)
                found.opens_row = True
                self._attach(found, shape.tail)
        if note:
            self._leave(note, Reason.PROSE)

    def _holds_words(self, label: str, rest: Line) -> bool:
        """Whether what follows a label is entries, and not more of the heading."""
        shape = rest.shape
        if _NO_WORDS.fullmatch(rest.text) or shape.kind in (Kind.PATTERN, Kind.PROSE):
            return False
        if shape.kind is Kind.HEADING:
            return len(series_in(shape.tail)) > 1 and not looks.is_pattern(shape.tail)
        if rest.text.lower() in ("definition", "meaning", "sentence") and label.lower() == "word":
            return False
        if shape.kind is Kind.SERIES or rest.is_marked:
            return True
        is_extra = bool(_NAMES_EXTRA_WORDS.search(label))
        if shape.kind is Kind.PHRASE:
            is_row = len(tokens(rest.text)) > 2 and not is_sentence_like(rest.text)
            is_row = is_row and (rest.text.islower() or not self.layout.is_lower)
            return is_extra or is_row or (rest.text.islower() and bool(_NAMES_WORDS.search(label)))
        is_title = not self._found and not is_extra and self._after() is not None
        is_topic = (
            looks.is_capitalized(rest.text) or rest.text in WORD_HEADINGS or re.search(r"\d", label)
        )
        return not (is_title and is_topic)

    def _read_pair(self, line: Line) -> None:
        head, tail, joint = line.shape.head, line.shape.tail, line.shape.joint
        has_sentence, pieces = bool(split_sentence(tail, head)[0]), series_in(tail)
        if self._is_pair_a_heading(line, has_sentence=has_sentence):
            if head.lower() in WEEKDAYS and not pieces:
                self._leave(line.text, Reason.PROSE)
            else:
                self._read_heading(line, head, tail)
            return
        others = pieces or ((tail,) if looks.is_single(tail) else ())
        is_family = joint not in ("(", "[") and all(
            looks.are_related(head, bare(o)) for o in others
        )
        is_spelled_out = re.sub(r"\W", "", tail).lower() == head.lower()
        if (
            others
            and is_family
            and not (has_sentence or is_spelled_out or self.layout.has_definitions)
        ):
            self._add_all((head, *others), line)
        elif head.count(" ") > 1 and not (
            has_sentence or usual_form(head) or looks.has_function_word(head)
        ):
            self._add_all(head.split(), line)  # cat hat bat (short a)
            self._leave(unwrapped(tail), Reason.PROSE)
        else:
            self._attach(self._add(head, line), tail)

    def _is_pair_a_heading(self, line: Line, *, has_sentence: bool) -> bool:
        head, tail, layout = line.shape.head, line.shape.tail, self.layout
        if line.number is not None and (has_sentence or not looks.is_instruction(tail)):
            return False
        if is_label(line):
            if head.lower() in WEEKDAYS:
                is_defined = re.search(r"\bday\b", tail) or (
                    line.is_marked and layout.has_definitions
                )
                defines_day = is_defined and not looks.is_instruction(tail)
                return not defines_day and (not has_sentence or looks.is_instruction(tail))
            is_like_the_rest = not layout.stands_out(head) and line.is_marked == layout.is_marked
            is_inside = line.is_marked or bool(self._found)
            is_remark = (
                looks.is_single(tail) or looks.is_heading(tail) or looks.is_instruction(tail)
            )
            has_definition = layout.has_definitions and (
                head.islower() or (is_inside and not is_remark)
            )
            return not (
                is_like_the_rest and (has_sentence or has_definition or line.shape.joint == "(")
            )
        if has_sentence or line.shape.joint in ("(", "[", "="):
            return (
                not has_sentence
                and not looks.is_single(head)
                and looks.is_capitalized(head)
                and not self._found
            )
        pieces = series_in(tail) or tuple(
            tail.split() if tail.islower() and not looks.has_function_word(tail) else ()
        )
        if (
            len(pieces) > 1
            and len(head) < 5
            and all(bare(p).endswith(head.lower()) for p in pieces)
        ):
            return True  # at: cat, hat
        if (
            not looks.is_capitalized(head)
            or looks.is_name(head)
            or not with_usual_capitals(head).islower()
        ):
            return False
        is_listed = len(series_in(tail)) > 1 and not (
            layout.has_definitions and not layout.is_lower
        )
        is_alone = (
            sum(each.shape.kind is Kind.PAIR and not is_label(each) for each in self.lines) == 1
        )
        is_unlike = layout.stands_out(head) or (layout.is_marked and not line.is_marked)
        return (
            is_listed or is_unlike or (is_alone and not self._found and self._after() is not None)
        )

    def _read_phrase(self, line: Line) -> None:
        text, layout = line.shape.head, self.layout
        words = [word for word in text.split() if looks.has_letters(word)]
        if all(len(word) == 1 for word in words) and looks.is_in_dictionary("".join(words)):
            self._add("".join(words), line)  # s h i p
        elif len({word.lower() for word in words if not re.fullmatch(r"x\d|\dx", word)}) == 1:
            self._add(bare(words[0]), line)  # written out for practice
        elif reason := self._why_no_entries(line, words):
            self._leave(line.text, reason)
        elif self._is_one_entry(line, words):
            self._add(text, line)
        else:
            if len(words) == 2 and layout.has_rows:
                self._doubt("These lines were each read as two words: {}.", text)
            self._add_all(words, line)

    def _why_no_entries(self, line: Line, words: list[str]) -> Reason | None:
        text, layout, following = line.shape.head, self.layout, self._after()
        if self._in_instructions and not layout.has_rows:
            return Reason.PROSE
        if len(self.lines) == 1 or line.sentence or line.beside:
            return None
        is_short = len(words) <= MAX_WORDS
        if (
            not (layout.has_rows or line.is_item)
            and looks.has_function_word(text)
            and len(words) > 2
        ):
            are_sight_words = (
                text.islower() and self._follows_heading() and not looks.is_instruction(text)
            )
            return None if are_sight_words or self._is_name(words) else Reason.PROSE
        if (
            is_sentence_like(text)
            and (layout.is_lower or line.is_item)
            and not self._is_name(words)
        ):
            return Reason.PROSE
        if line.is_item:
            return None if is_short or not looks.has_function_word(text) else Reason.PROSE
        if layout.is_marked and following and following.is_marked:
            return Reason.HEADING
        if text.islower():
            return None
        if layout.has_rows or (self._follows_heading() and len(words) > MAX_WORDS):
            is_as_wide = following and len(tokens(following.text)) == len(words)
            is_row = any(word.islower() for word in words) and (is_as_wide or self._found)
            return Reason.HEADING if layout.stands_out(text) and not is_row else None
        is_title = not self._found and not all(looks.is_name(each.text) for each in self.lines[-2:])
        opens_section = line.after_gap and layout.has_sections
        is_unlike = (
            layout.stands_out(text) or opens_section or not is_short
        ) and not self._is_name(words)
        return Reason.HEADING if is_title or is_unlike or layout.is_marked else None

    def _follows_heading(self) -> bool:
        last = self.items[-1] if self.items else None
        return (
            isinstance(last, LeftOut)
            and last.reason is not Reason.PROSE
            and bool(_NAMES_WORDS.search(last.text))
        )

    @staticmethod
    def _is_name(words: list[str]) -> bool:
        is_titled = words[0][0].isupper() and words[-1][0].isupper()
        names = {word.lower() for word in words if looks.is_name(word)}
        return is_titled and len(words) <= MAX_WORDS and bool(names - WEEKDAYS - looks.MONTHS)

    def _is_one_entry(self, line: Line, words: list[str]) -> bool:
        if (
            len(words) > MAX_WORDS
            or self.layout.has_rows
            or (len(self.lines) == 1 and not line.is_item)
        ):
            return False
        if line.sentence or line.beside or self._is_name(words):
            return True
        if len(words) == 2:
            return not looks.are_related(*words)
        return line.is_item and looks.has_function_word(line.text)

    def _add_all(self, pieces: Iterable[str], line: Line) -> None:
        for place, piece in enumerate(pieces):
            if looks.is_pattern(piece) and piece.lower() != "ow":
                self._leave(piece, Reason.PATTERN)
            elif looks.is_heading(piece):
                self._leave(piece, Reason.HEADING)
            elif looks.has_letters(piece):
                self._add(bare(piece), line).opens_row = not place
        self._above = None

    def _add(self, text: str, line: Line) -> Found:
        self._above = found = Found(text, line, self._section)
        self._found.append(found)
        self.items.append(found)
        if line.sentence:
            found.sentence = split_sentence(line.sentence, text)[0]
            if (
                not found.sentence
                and looks.is_prose(line.sentence)
                and line.shape.kind is not Kind.SERIES
            ):
                found.sentence = unwrapped(line.sentence)
            elif not found.sentence:
                found.remarks.append(line.sentence)
        for each in line.beside:
            self._attach(found, each)
        if len(tokens(text)) > 1 and not (usual_form(text) or line.is_item or found.sentence):
            self._doubt("Each of these was read as one entry, and not as separate words: {}.", text)
        return found

    def _attach(self, entry: Found, text: str) -> None:
        sentence, remark = split_sentence(text, entry.text)
        if sentence and entry.sentence:
            entry.remarks.append(sentence)
        entry.sentence = entry.sentence or sentence
        if remark:
            entry.remarks.append(remark)

    def _leave(self, text: str, reason: Reason) -> None:
        self.items.append(LeftOut(text, reason))
        self._section += reason in (Reason.HEADING, Reason.PATTERN)
        self._above = None

    def _doubt(self, note: str, text: str) -> None:
        self._doubts.setdefault(note, []).append(text)
