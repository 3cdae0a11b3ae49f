"""Reads a pasted spelling list into words, their sentences, and notes for the teacher."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, replace

from classrooms.exceptions import ServiceError
from classrooms.word_lists.lines import Line, read_line, uses, words_in
from words.lexicon import Lexicon, Verdict, normalize
from words.sounds import sounds_of

MAX_CHARACTERS = 10_000
MAX_WORDS = 60
MAX_WORD_LENGTH = 30
MAX_SENTENCE_LENGTH = 200
_MAX_EXAMPLES = 60
# A sentence ends, and the same line goes on with the next column or the next number.
_BEFORE_NEXT_ITEM = re.compile(r"(\w \w+[.!?][\"”]?)(?:\t+| +(?=\d{1,3}[.)]))")
_SPELLABLE = re.compile("[a-z]+(?:'[a-z]+)?")
_HEADING_WORD = "Read as a heading or a remark, and left out: {}."
_NOT_LETTERS = "Left out, because children have only the letters a to z to spell with: {}."
_TOO_LONG = f"Left out, because a word may have at most {MAX_WORD_LENGTH} letters: {{}}."
_RUDE = "Left out, because Wordpods never shows it to children: {}."
_REFUSED = "Left out, because it is refused for this classroom: {}."
_REPEATED = "Listed more than once, and kept once: {}."
_UNKNOWN = "Kept, but not in the dictionary, so check the spelling: {}."
_NO_SENTENCE = "Kept without the text after it, which is not a sentence that uses the word: {}."
_LONG_SENTENCE = f"Kept without its sentence, which is over {MAX_SENTENCE_LENGTH} characters: {{}}."
_RUDE_SENTENCE = "Kept without its sentence, which has a word that Wordpods never shows: {}."


@dataclass(frozen=True)
class ParsedWords:
    words: tuple[str, ...]
    sentences: dict[str, str]
    notes: tuple[str, ...]


def read_words(text: str, lexicon: Lexicon) -> ParsedWords:
    """Parse a list. Raises ServiceError if it has no usable word, or too many."""
    if len(text) > MAX_CHARACTERS:
        raise ServiceError(f"That is too much text. Paste at most {MAX_CHARACTERS:,} characters.")
    words: list[str] = []
    sentences: dict[str, str] = {}
    named: dict[str, list[str]] = defaultdict(list)
    for line in _lines(text):
        if aside := line.heading or ("" if line.words else line.prose):
            named[_HEADING_WORD].append(aside)
        for word in map(normalize, line.words):
            if fault := _word_problem(word, lexicon) or (_REPEATED if word in words else ""):
                named[fault].append(word)
                continue
            words.append(word)
            if is_unknown(word, lexicon):
                named[_UNKNOWN].append(word)
            if line.prose and (fault := _sentence_problem(line.prose, word, lexicon)):
                named[fault].append(word)
            elif line.prose:
                sentences[word] = _as_sentence(line.prose)
    notes = tuple(note.format(_listed(items)) for note, items in named.items())
    if not words:
        advice = "There are no words to use here. Type one a line, or put commas between them."
        raise ServiceError(" ".join((advice, *notes)))
    if len(words) > MAX_WORDS:
        raise ServiceError(f"That is {len(words)} words. A list may have at most {MAX_WORDS}.")
    return ParsedWords(tuple(words), sentences, notes)


def is_unknown(word: str, lexicon: Lexicon) -> bool:
    """Whether the dictionary lacks the word. "a", "I" and contractions count as known."""
    is_omitted = word in ("a", "i") or ("'" in word and sounds_of(word))
    return not is_omitted and lexicon.check(word) is Verdict.UNKNOWN


def _lines(text: str) -> list[Line]:
    text = _BEFORE_NEXT_ITEM.sub("\\1\n", "\n".join(map(_visible, text.splitlines())))
    rows = [row for row in text.split("\n") if any(map(str.isalpha, row))]
    lines: list[Line] = []
    for row, line in zip(rows, read := list(map(read_line, rows)), strict=True):
        last = lines[-1] if lines else Line()
        if not any(each.words for each in lines) and _is_title(line, row, read[len(lines) + 1 :]):
            lines.append(Line(heading=row))
        elif _is_sentence_of(line, last):
            lines[-1] = replace(last, prose=line.prose)
        else:
            lines.append(line)
    return lines


def _is_title(line: Line, row: str, below: list[Line]) -> bool:
    """Whether a line above the list is its title, being unlike the list's own lines."""
    listed = [each for each in below if each.words]
    if line.is_marked or line.prose or line.heading or len(listed) < 2:
        return False
    if all(each.is_marked for each in listed) or re.fullmatch(r"(Words?|Spelling)\W*", row):
        return True
    is_phrase = " " in row and not re.search(r"[,;\t]\s*\w", row) and not row.islower()
    are_lone = all(len(each.words) == 1 for each in listed[-2:])
    are_lower = all(word.islower() for each in listed for word in each.words)
    return is_phrase and (are_lone or (are_lower and not row.partition(" ")[2].islower()))


def _is_sentence_of(line: Line, last: Line) -> bool:
    lone_word = last.words[0] if len(last.words) == 1 and not last.prose else ""
    return bool(lone_word) and not line.words and uses(line.prose, lone_word)


def _visible(row: str) -> str:
    row = unicodedata.normalize("NFKC", row).replace("\0", " ")
    unseen = ("Cc", "Cf", "Cs")
    return "".join(c for c in row if c == "\t" or unicodedata.category(c) not in unseen).strip()


def _word_problem(word: str, lexicon: Lexicon) -> str:
    if len(word) > MAX_WORD_LENGTH:
        return _TOO_LONG
    if Verdict.BLOCKED in map(lexicon.check, (word, word.partition("'")[0])):
        return _REFUSED if word in lexicon.refused else _RUDE
    return "" if _SPELLABLE.fullmatch(word) else _NOT_LETTERS


def _sentence_problem(prose: str, word: str, lexicon: Lexicon) -> str:
    if len(_as_sentence(prose)) > MAX_SENTENCE_LENGTH:
        return _LONG_SENTENCE
    if any(_word_problem(normalize(each), lexicon) == _RUDE for each in words_in(prose)):
        return _RUDE_SENTENCE
    return "" if uses(prose, word) else _NO_SENTENCE


def _as_sentence(prose: str) -> str:
    prose = " ".join(prose.split())
    stop = "" if prose.rstrip("\"'”’").endswith((".", "!", "?")) else "."
    return prose[0].upper() + prose[1:] + stop


def _listed(items: list[str]) -> str:
    items = list(dict.fromkeys(items))
    shown = [f"“{item[:60]}{'…' if len(item) > 60 else ''}”" for item in items[:_MAX_EXAMPLES]]
    more = f" and {len(items) - _MAX_EXAMPLES} more" if len(items) > _MAX_EXAMPLES else ""
    return ", ".join(shown) + more
