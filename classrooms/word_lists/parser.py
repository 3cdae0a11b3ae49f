"""What one line of a pasted spelling list is: words, a word with a sentence, or neither."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, replace

from classrooms.exceptions import ServiceError
from words.lexicon import Lexicon, Verdict, normalize

_QUOTES = "\"'“”„‘’«»`"
_AROUND_A_WORD = _QUOTES + "()[]{}<>.!?*_:=~…"
_BULLET = r"[-–—*+>•·◦▪▫■□●○‣⁃☐☑✓✔➢➤→★☆\ue000-\uf8ff]"  # Word's bullets are private characters
_MARKER = re.compile(
    rf"(?:{_BULLET}+|\[.?\]|\(?#?\d{{1,3}}(?:[.):,;-]+|\s)"
    r"|\(?(?:[a-z]|[ivx]{2,5})[.)]\s|o\t)\s*(?=\S)",
    re.IGNORECASE,
)
_BETWEEN = re.compile(
    r", and (?=\w+\W*$)|[\s,;|/&•·–—、]+|(?<!\w)\d{1,3}[.)-]+|(?<!\S)\(?[a-z]\)\s"
    r"|\((?:n|v|adj|adv|noun|verb|adjective|adverb)\.?\)"
)
_LIST_SIGN = re.compile(r"[\t,;|/•·]|\s[-–—]\s|\d[.)]")
_WORD_THEN_MORE = re.compile(r"([^\s,;:|–—=]+)([\s,;:|=]*(?:[-–—]+\s*)?)(.+)")
_HEADING = re.compile(
    r"\b(?:spelling|word|vocabulary) (?:words|list|test|study|sort)\b"
    r"|^(?:\S+ )?(?:week|unit|lesson|list|grade|module|sort) ?(?:#? ?\d+(?![.)\d])|of\b)"
    r"|\b(?:sight|challenge|bonus|review|our|my|week's|frequency|heart|pattern|tricky) words\b"
    r"|^(?:name|date)\W*_|^(?:short|long) [aeiou]\b|^sep=|^```"
    r"|^\W*(?:\w+\W+)?words?\W+(?:\w+\W+)?(?:sentence|definition)s?(?:\W+\w+)?\W*$",
    re.IGNORECASE,
)
_WRAPPED = re.compile(r'["“‘(]((?:[^"“”()]|"")+)["”’)]')
_LABELS = re.compile(r"name|date|words|spelling|review|bonus|challenge|patterns?|focus|test")
_MORE_WORDS = re.compile(r"words|(?:review|bonus|challenge|sight)(?: words?)?")
_LITTLE_WORDS = frozenset({"a", "an", "the", "to", "of", "or"})
MOST_CHARACTERS = 10_000
MOST_WORDS = 60
LONGEST_WORD = 30
LONGEST_SENTENCE = 200
_MOST_NAMED = 60
# A sentence ends, and the same line goes on with the next column or the next number.
_BEFORE_NEXT_ITEM = re.compile(r"(\w \w+[.!?][\"”]?)(?:\t+| +(?=\d{1,3}[.)]))")
_HEADING_WORD = "Read as a heading or a remark, and left out: {}."
_NOT_LETTERS = "Left out, because children have only the letters a to z to spell with: {}."
_TOO_LONG = f"Left out, because a word may have at most {LONGEST_WORD} letters: {{}}."
_RUDE = "Left out, because Wordpods never shows it to children: {}."
_REFUSED = "Left out, because it is refused for this classroom: {}."
_REPEATED = "Listed more than once, and kept once: {}."
_UNKNOWN = "Kept, but not in the dictionary, so check the spelling: {}."
_NO_SENTENCE = "Kept without the text after it, which is not a sentence that uses the word: {}."
_LONG_SENTENCE = f"Kept without its sentence, which is over {LONGEST_SENTENCE} characters: {{}}."
_RUDE_SENTENCE = "Kept without its sentence, which has a word that Wordpods never shows: {}."


@dataclass(frozen=True)
class Line:
    words: tuple[str, ...] = ()  # as typed
    prose: str = ""  # after its word, or alone
    heading: str = ""
    is_marked: bool = False  # by a number or a bullet


def read_line(text: str) -> Line:
    marker = _MARKER.match(text)
    body = text[marker.end() :] if marker else text
    heading, words, prose = _parts(body.strip(" \t,;"), is_marked=bool(marker))
    return Line(words, prose, heading, is_marked=bool(marker))


def words_in(text: str) -> tuple[str, ...]:
    pieces = (piece.strip(_AROUND_A_WORD) for piece in _BETWEEN.split(text))
    return tuple(piece for piece in pieces if any(map(str.isalpha, piece)))


def uses(prose: str, word: str) -> bool:
    """Whether the word is in it, perhaps with an ending: "baking" uses bake."""
    word = word.lower()
    stem = word[:-1] if len(word) > 3 and word[-1] in "ey" else word
    forms = re.compile(rf"{re.escape(word)}(?:.?(?:s|es|ed|ing))?|{re.escape(stem)}(?:i?e[sd]|ing)")
    return any(forms.fullmatch(each.lower()) for each in words_in(prose))


def _parts(body: str, *, is_marked: bool) -> tuple[str, tuple[str, ...], str]:
    if (
        (pair := _WORD_THEN_MORE.fullmatch(body))
        and pair[2]
        and len(word := words_in(pair[1])) == 1
    ):
        prose = _unwrapped(pair[3], word[0])
        if _is_about(prose, word[0], set_off=pair[2]):
            return "", word, prose
    label, colon, rest = body.partition(":")
    if colon and _is_label(label, rest):
        # What follows "Name:" or "Week 3:" is more heading, unless it is plainly a list.
        if _LIST_SIGN.search(rest.strip()) or not _continues_heading(label, rest):
            return label, words_in(rest), ""
        return body, (), ""
    if not is_marked and _HEADING.search(body.replace("’", "'").strip('"')):
        return body, (), ""
    if _is_running_text(body) and _is_capitalized(body) and _is_ended(body):
        return "", (), _unwrapped(body, "")
    return "", words_in(body), ""


def _is_label(label: str, rest: str) -> bool:
    words = words_in(label)
    if len(words) != 1:
        return bool(words) and not _LIST_SIGN.search(label)
    is_named = _LABELS.fullmatch(words[0].lower()) or _HEADING.search(label)
    return bool(is_named) or len(words_in(rest)) > 1 or (label.istitle() and not rest)


def _continues_heading(label: str, rest: str) -> bool:
    is_form = label.strip().lower() in ("name", "date", "test", "pattern", "focus")
    if _MORE_WORDS.fullmatch(label.strip().lower()):
        return False
    rest = rest.strip()
    return is_form or bool(_HEADING.search(rest)) or _is_capitalized(rest)


def _is_about(prose: str, word: str, *, set_off: str) -> bool:
    """Two signs make a sentence or a definition, since a row of words may show any one."""
    if not _is_running_text(prose):
        return False
    has_dash = any(dash in set_off for dash in "-–—=")
    has_little_word = not _LITTLE_WORDS.isdisjoint(map(str.lower, words_in(prose)))
    is_set_off = bool(set_off.strip(" "))
    if not (is_set_off or prose[0].isupper() or (word.islower() and uses(prose, word))):
        return False  # one whole sentence, or a row
    signs = (
        uses(prose, word),
        _is_capitalized(prose) and (is_set_off or word.islower() or uses(prose, word)),
        _is_ended(prose),
        has_dash and not _HEADING.search(f"{word} {prose}"),
        is_set_off and has_little_word,
    )
    return sum(signs) >= 2


def _is_running_text(text: str) -> bool:
    return any(len(words_in(part)) > 1 for part in _LIST_SIGN.split(text))


def _is_capitalized(text: str) -> bool:
    return text.lstrip(_QUOTES)[:1].isupper() and not text.isupper()


def _is_ended(text: str) -> bool:
    return text.rstrip(_QUOTES).endswith((".", "!", "?"))


def _unwrapped(prose: str, word: str) -> str:
    """Without the quotes around it, or the word said once more after it."""
    prose = prose.strip(" \t,;")
    if word:
        prose = re.sub(rf"(?i)(?<=[.!?])\s+{re.escape(word)}\.?$", "", prose)
    wrapped = _WRAPPED.fullmatch(prose)
    return wrapped[1].replace('""', '"') if wrapped else prose


@dataclass(frozen=True)
class WordReading:
    words: tuple[str, ...]
    sentences: dict[str, str]
    notes: tuple[str, ...]


def read_words(text: str, lexicon: Lexicon) -> WordReading:
    if len(text) > MOST_CHARACTERS:
        raise ServiceError(f"That is too much text. Paste at most {MOST_CHARACTERS:,} characters.")
    words: list[str] = []
    sentences: dict[str, str] = {}
    named: dict[str, list[str]] = defaultdict(list)
    for line in _lines(text):
        if aside := line.heading or ("" if line.words else line.prose):
            named[_HEADING_WORD].append(aside)
        for word in map(normalize, line.words):
            if fault := _fault_of(word, lexicon) or (_REPEATED if word in words else ""):
                named[fault].append(word)
                continue
            words.append(word)
            if is_unknown(word, lexicon):
                named[_UNKNOWN].append(word)
            if line.prose and (fault := _fault_of_sentence(line.prose, word, lexicon)):
                named[fault].append(word)
            elif line.prose:
                sentences[word] = _as_sentence(line.prose)
    notes = tuple(note.format(_listed(items)) for note, items in named.items())
    if not words:
        advice = "There are no words to use here. Type one a line, or put commas between them."
        raise ServiceError(" ".join((advice, *notes)))
    if len(words) > MOST_WORDS:
        raise ServiceError(f"That is {len(words)} words. A list may have at most {MOST_WORDS}.")
    return WordReading(tuple(words), sentences, notes)


def is_unknown(word: str, lexicon: Lexicon) -> bool:
    """The dictionary starts at two letters, but "a" and "I" are on many a list."""
    return word not in ("a", "i") and lexicon.check(word) is Verdict.UNKNOWN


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
    """It stands above the list, and is unlike the list's lines."""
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


def _fault_of(word: str, lexicon: Lexicon) -> str:
    if len(word) > LONGEST_WORD:
        return _TOO_LONG
    if lexicon.check(word) is Verdict.BLOCKED:
        return _REFUSED if word in lexicon.refused else _RUDE
    return "" if word.isascii() and word.isalpha() else _NOT_LETTERS


def _fault_of_sentence(prose: str, word: str, lexicon: Lexicon) -> str:
    if len(_as_sentence(prose)) > LONGEST_SENTENCE:
        return _LONG_SENTENCE
    if any(_fault_of(normalize(each), lexicon) == _RUDE for each in words_in(prose)):
        return _RUDE_SENTENCE
    return "" if uses(prose, word) else _NO_SENTENCE


def _as_sentence(prose: str) -> str:
    prose = " ".join(prose.split())
    stop = "" if prose.rstrip("\"'”’").endswith((".", "!", "?")) else "."
    return prose[0].upper() + prose[1:] + stop


def _listed(items: list[str]) -> str:
    items = list(dict.fromkeys(items))
    shown = [f"“{item[:60]}{'…' if len(item) > 60 else ''}”" for item in items[:_MOST_NAMED]]
    more = f" and {len(items) - _MOST_NAMED} more" if len(items) > _MOST_NAMED else ""
    return ", ".join(shown) + more
