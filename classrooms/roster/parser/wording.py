"""Tells names from the other things that people write in a class list."""

import re

from classrooms.roster.parser.given_names import is_given_name
from classrooms.roster.parser.names import fold, word_set, words_of

BULLETS = "•◦▪▫■□●○◆◇‣⁃∙·☐☑☒✓✔➢➤►▶→★☆\uf0a7\uf0b7\uf0d8\uf0fc"
_MARKER = re.compile(
    rf"""^\s*(?:
        (?:[-*–—]\s*)?\[[ xX]?\]
      | [-*–—{BULLETS}]+ | [+>]\s | o\t
      | [(\[\#]?\d{{1,3}}\s?(?:\.-|\.\)|[.)\]:、．]|[-–]\s)(?!\d)
      | \(?[a-zA-Z]\) | [a-z]\.\s
    )\s*""",
    re.VERBOSE,
)
_LEADING_NUMBER = re.compile(r"^#?\d+(?:\s*[-–]\s*|\s+)(?=[^\W\d])")
_EXTRAS = re.compile(
    r"""\s<?[^\s@<]+@\S+              # an email address
      | \s?[(\[][^()\[\]]{3,}[)\]]    # an aside, though not the "(B)" of a namesake
      | (?:\s[-–—]|:)\s.*             # a remark after a dash
      | ,?\s\#?\d[\d/.-]{2,}(?:\s.*)? # an id or a date
      | \s?[*\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]+$  # a star or an emoji
    """,
    re.VERBOSE,
)
_TITLE_WORDS = word_set(
    """class classroom classlist roster students pupils names list school elementary primary
    academy grade kindergarten homeroom teacher total totals average attendance printed generated
    exported confidential semester clase lista escuela grado alumnos estudiantes maestra maestro"""
)
_TITLE_WORDS_WITH_A_NUMBER = word_set(
    """room group table team period page year term section count date report export fall autumn
    spring week updated created grupo mesa salon"""
)
_ALSO_SURNAMES = word_set("class list grade")
_WHOLE_TITLES = word_set(
    """boys girls ninos ninas date points pointspossible manualposting name firstname lastname
    fullname student studentname nombre"""
)
_GROUP_LABEL = re.compile(
    r"(?:\w+ )?(?:students?|names?|boys|girls|table|group|team|alumnos)(?: \w+)?: +(?=[^\W\d])",
    re.IGNORECASE,
)
_ADULT = re.compile(r"(?:mr|mrs|ms|mx|miss|dr|sra|srta)[. ]")
_NOT_NAMES = word_set(
    """m f x male female boy girl yes no y n true false active inactive enrolled present absent
    student teacher none na k tk pk prek"""
)


def without_marker(text: str) -> str:
    """Text without the bullet, number or check box of a list."""
    return _MARKER.sub("", text, count=1)


def without_numbering(text: str) -> str:
    """As without_marker, for a cell, where a bare number cannot be a column of its own."""
    return _LEADING_NUMBER.sub("", without_marker(text))


def split_group_label(text: str) -> tuple[str, str]:
    """Part "Table 1:" from the students that follow it on the same line."""
    label = _GROUP_LABEL.match(text)
    return (label[0].strip(), text[label.end() :]) if label else ("", text)


def without_extras(text: str) -> str:
    return _EXTRAS.sub("", text).strip(" ,;") or text


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_title(text: str) -> bool:
    """Whether this is a title, a total or a teacher, such as "Room 12" or "Mrs. Oakenvale"."""
    text = without_marker(text)
    if text.endswith(":") or text.startswith(("# ", "##", "//")):
        return True
    # A remark says nothing about the name before it: "Maya (new to the school)".
    words = words_of(without_extras(text))
    if "".join(word for word in words if len(word) > 1) in _WHOLE_TITLES or _ADULT.match(
        fold(text)
    ):
        return True
    if any(map(str.isdigit, text)) and words and words[0] in _TITLE_WORDS_WITH_A_NUMBER:
        return True
    if len(words) == 2 and is_given_name(words[0]) and words[1] in _ALSO_SURNAMES:
        return False
    return not _TITLE_WORDS.isdisjoint(words)


def looks_like_name(text: str) -> bool:
    """A strict test, for choosing columns. No student is ever left out for failing it."""
    name = without_extras(without_numbering(text))
    return (
        has_letters(name)
        and not re.search(r"[\d@_/]", name)
        and name.count(" ") < 7
        and "".join(words_of(name)) not in _NOT_NAMES
        and not is_title(text)
    )
