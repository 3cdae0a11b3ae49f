"""The built-in lessons, read from data/lessons/ on first use. See docs/developers/lessons.md."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from words.features.heart_words import TRICKY_PARTS, parse_marked
from words.skills import SKILL_OF_PATTERN

FOLDER = Path(__file__).parent / "data" / "lessons"
FILES = ("kindergarten.toml", "grade-1.toml", "grade-2.toml", "grade-3.toml")
LANGUAGES = ("en", "es")

_CODE = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")
_WORD = re.compile(r"[A-Za-z]+('[a-z]+)?")
_MARKED_WORD = re.compile(r"([A-Za-z']|\([A-Za-z']+\))+")


class LessonFileError(ValueError):
    """A lesson file is faulty. The message says where, and what to change."""


@dataclass(frozen=True)
class HeartWord:
    word: str
    tricky: tuple[int, ...]  # indexes of the letters to learn by heart


@dataclass(frozen=True)
class SortColumn:
    heading: str  # a pattern's name, or a few words
    words: tuple[str, ...]
    # The indexes of the letters that decide a word, where the file has them in parentheses.
    marked: Mapping[str, tuple[int, ...]] = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Lesson:
    code: str
    grade: int  # 0 is kindergarten
    title: str
    patterns: tuple[str, ...]  # keys of SKILL_OF_PATTERN
    rule: str  # spoken to a child
    parent_rule: Mapping[str, str]  # by language
    words: tuple[str, ...]
    heart_words: tuple[HeartWord, ...]
    sentences: tuple[str, ...]
    sort: tuple[SortColumn, ...]
    chain: tuple[str, ...]  # empty where the pattern allows none

    @property
    def dictated_words(self) -> tuple[str, ...]:
        return (*self.words, *(heart.word for heart in self.heart_words))

    @property
    def sort_words(self) -> tuple[str, ...]:
        return tuple(word for column in self.sort for word in column.words)


@cache
def all_lessons() -> tuple[Lesson, ...]:
    """Return the built-in lessons in teaching order."""
    return read_lessons(FOLDER)


def read_lessons(folder: Path) -> tuple[Lesson, ...]:
    """Return the lessons of every grade's file in a folder, or raise LessonFileError."""
    lessons: dict[str, Lesson] = {}
    for grade, name in enumerate(FILES):
        for number, table in enumerate(_tables(folder / name), start=1):
            try:
                lesson = _lesson(table, grade)
                if lesson.code in lessons:
                    raise LessonFileError("An earlier lesson has this code. Choose another.")
            except LessonFileError as fault:
                code = f" ({table['code']})" if "code" in table else ""
                raise LessonFileError(f"{name}, lesson {number}{code}: {fault}") from None
            lessons[lesson.code] = lesson
    return tuple(lessons.values())


def _tables(file: Path) -> list[dict[str, Any]]:
    try:
        document = tomllib.loads(file.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise LessonFileError(f"{file.name} could not be opened: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise LessonFileError(f"{file.name} must be saved as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise LessonFileError(f"{file.name} is not valid TOML: {error}.") from error
    tables = document.pop("lesson", [])
    if document or not isinstance(tables, list) or not all(isinstance(t, dict) for t in tables):
        raise LessonFileError(f"{file.name}: Each lesson must begin with the line [[lesson]].")
    return tables


def _lesson(table: Mapping[str, Any], grade: int) -> Lesson:
    fields = [name for name in Lesson.__annotations__ if name != "grade"]
    for name in table:
        if name not in fields:
            raise LessonFileError(f"“{name}” is not a field. The fields are {', '.join(fields)}.")
    return Lesson(
        code=_code(table.get("code")),
        grade=grade,
        title=_text(table.get("title"), "title"),
        patterns=_patterns(table.get("patterns")),
        rule=_text(table.get("rule"), "rule"),
        parent_rule=_parent_rule(table.get("parent_rule")),
        words=_words(table.get("words"), "words"),
        heart_words=tuple(map(_heart_word, _text(table.get("heart_words"), "heart_words").split())),
        sentences=_sentences(table.get("sentences")),
        sort=_sort(table.get("sort")),
        chain=_words(table["chain"], "chain") if table.get("chain") else (),
    )


def _text(value: object, name: str) -> str:
    if value is None:
        raise LessonFileError(f"“{name}” is missing.")
    if not isinstance(value, str) or not value.strip():
        raise LessonFileError(f"“{name}” must be some text between quotation marks.")
    return value.strip()


def _code(value: object) -> str:
    code = _text(value, "code")
    if not _CODE.fullmatch(code):
        raise LessonFileError("A code has only small letters, digits and hyphens, as in short-a.")
    return code


def _patterns(value: object) -> tuple[str, ...]:
    patterns = tuple(_text(value, "patterns").split())
    for pattern in patterns:
        if pattern not in SKILL_OF_PATTERN:
            raise LessonFileError(f"“{pattern}” is not a pattern. words/skills.py lists them.")
    return patterns


def _parent_rule(value: object) -> dict[str, str]:
    rules = value if isinstance(value, dict) else {}
    return {each: _text(rules.get(each), f"parent_rule.{each}") for each in (*LANGUAGES, *rules)}


def _words(value: object, name: str) -> tuple[str, ...]:
    words = tuple(_text(value, name).replace("’", "'").split())
    for word in words:
        if not _WORD.fullmatch(word):
            raise LessonFileError(f"“{word}” in “{name}” is not a word. Put only spaces between.")
        if words.count(word) > 1:
            raise LessonFileError(f"“{word}” is in “{name}” twice.")
    return words


def _heart_word(entry: str) -> HeartWord:
    word, marked = parse_marked(entry)
    tricky = marked or TRICKY_PARTS.get(word.lower())
    if not tricky or not _MARKED_WORD.fullmatch(entry):
        raise LessonFileError(f"Put the tricky part of “{entry}” in parentheses, as in s(ai)d.")
    return HeartWord(word, tricky)


def _sentences(value: object) -> tuple[str, ...]:
    if not isinstance(value, list) or not value:
        raise LessonFileError('“sentences” must be a list, such as ["I sat.", "A cat sat."].')
    return tuple(_text(each, "sentences") for each in value)


def _sort(value: object) -> tuple[SortColumn, ...]:
    if not isinstance(value, dict) or len(value) < 2:
        raise LessonFileError('A sort needs two or more columns, such as sort."sh" = "ship fish".')
    columns = tuple(_column(heading, words) for heading, words in value.items())
    _words(" ".join(word for each in columns for word in each.words), "sort")  # one column each
    return columns


def _column(heading: str, value: object) -> SortColumn:
    name = f"sort.{heading}"
    entries = _text(value, name).replace("’", "'").split()
    parsed = [
        parse_marked(each) if _MARKED_WORD.fullmatch(each) else (each, ()) for each in entries
    ]
    words = _words(" ".join(word for word, _ in parsed), name)
    return SortColumn(heading, words, {word: places for word, places in parsed if places})
