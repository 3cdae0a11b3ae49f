"""Classifies one line of a pasted spelling list: words, a word with a sentence, or a heading."""

import re
from dataclasses import dataclass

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
    word = word.lower().replace("’", "'")
    stem = word[:-1] if len(word) > 3 and word[-1] in "ey" else word
    forms = re.compile(rf"{re.escape(word)}(?:.?(?:s|es|ed|ing))?|{re.escape(stem)}(?:i?e[sd]|ing)")
    return any(forms.fullmatch(each.lower().replace("’", "'")) for each in words_in(prose))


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
    """Whether prose is the word's sentence or definition.

    It takes two signs, since a row of words may show any one.
    """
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
