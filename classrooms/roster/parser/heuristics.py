"""Tells names from titles and remarks, and splits a whole name into first and last."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from classrooms.names import fold, word_set, words_of
from classrooms.roster.parser.results import Notes, quote

# Common first names. They only tip a guess between columns, and never judge one student.
# Names that are just as often family names (Lee, Martin, Taylor) are left out on purpose.
_COMMON = word_set(
    """aaliyah aaron abby abigail adam addison adrian ahmed aiden aisha alejandro alex alexander
    alice alyssa amara amelia amir amy ana andrea andrew angel ann anna anne anthony aria ariana
    asher aubrey audrey aurora ava avery axel bella ben benjamin beth bob brandon brian brianna
    caleb camila carlos caroline charles charlie charlotte chloe christopher claire clara connor
    daisy daniel daniela david diego dominic dylan eleanor elena eli eliana elias elijah elizabeth
    ella ellie emilia emily emma eric ethan eva evan evelyn ezra fatima finn gabriel gabriela
    genesis gianna grace hailey hannah harper hazel henry ian iris isaac isabel isabella isaiah
    isla ivy jack jacob jade jake james jane jasmine jason jayden jeremiah jessica jesus jo joe
    john jonathan jorge jose joseph joshua josiah juan julia julian kai kate katie kayla kevin
    layla leah leo levi liam lillian lily linh lou luca lucas lucia lucy luis luke luna lynn
    madison mae maria marie mark mary mason mateo matthew max maya mei mia michael miguel mike
    mila mohammed molly muhammad naomi natalie nathan nicholas noah nora nova oliver olivia omar
    oscar owen pablo paisley paul pedro penelope peter priya rachel riley robert ruby ryan sadie
    sam samantha samuel santiago sara sarah savannah scarlett sebastian sofia sophia sophie stella
    sue theo theodore tim tobias tom valentina valeria victoria violet william willow wyatt xavier
    ximena yusuf zachary zara zoe zoey"""
)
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
      | (?:\s?[*\u200d\u2600-\u27bf\ufe0f\U0001f300-\U0001faff]){1,12}+$  # stars and emoji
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
_PARTICLES = word_set(
    "van von der den de del della di da das dos du la las le los ter ten bin bint ibn al el abu st"
)
_SUFFIXES = word_set("jr sr ii iii iv")
# What records hold for "first name unknown", "no last name" and the like.
_PLACEHOLDERS = word_set("fnu lnu nfn nln n/a n.a. none null unknown")
_MIDDLE_INITIALS = re.compile(r"(?<=\w\w)(?: [A-Z](?:\.[A-Z])*\.?)+$")
_WORDS_OF_A_SHORT_NAME = 4


def is_given_name(word: str) -> bool:
    return fold(word).partition("-")[0] in _COMMON


def given_share(texts: Sequence[str]) -> float:
    """The share of the texts that begin with a common first name."""
    return sum(is_given_name(text.partition(" ")[0]) for text in texts) / max(len(texts), 1)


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
    """Whether text is clearly a name. It only chooses columns: nobody is left out for failing."""
    name = without_extras(without_numbering(text))
    return (
        has_letters(name)
        and not re.search(r"[\d@_/]", name)
        and name.count(" ") < 7
        and "".join(words_of(name)) not in _NOT_NAMES
        and not is_title(text)
    )


def is_suffix(word: str) -> bool:
    return fold(word).strip(" .") in _SUFFIXES


def is_particle(word: str) -> bool:
    return fold(word).rstrip(".") in _PARTICLES


def starts_with_particle(text: str) -> bool:
    return " " in text and is_particle(text.partition(" ")[0])


def without_placeholder(part: str) -> str:
    return "" if fold(part) in _PLACEHOLDERS else part


def without_middle_initials(given: str) -> str:
    """Make "Maya R." into "Maya", but leave "A. J." as it is."""
    return _MIDDLE_INITIALS.sub("", given)


def with_suffix_last(given: str, family: str) -> tuple[str, str]:
    """Move the "Jr." of "Tesmond, Oren Jr." from the first name to the last."""
    rest, _, last = given.rpartition(" ")
    return (rest.rstrip(","), f"{family} {last}") if rest and is_suffix(last) else (given, family)


def comma_parts(text: str) -> list[str]:
    """The pieces between commas, with "Jr." kept beside the piece before it."""
    parts: list[str] = []
    for part in filter(None, map(str.strip, text.split(","))):
        if parts and is_suffix(part):
            parts[-1] += f" {part}"
        else:
            parts.append(part)
    return parts


def _has_comma(text: str) -> bool:
    return len(comma_parts(text)) > 1


@dataclass(frozen=True)
class Style:
    """How most of a list's names are written. The few that differ are read on their own terms."""

    commas: bool
    first_names_only: bool

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Style":
        return cls(
            commas=2 * sum(map(_has_comma, texts)) > len(texts),
            first_names_only=2 * sum(" " not in text for text in texts) > len(texts),
        )


def family_comes_first(texts: Sequence[str]) -> bool:
    if Style.of(texts).commas:
        return True
    pairs = [(words[0], words[-1]) for text in texts if len(words := text.split()) > 1]
    if len(pairs) < 3 or 2 * len(pairs) < len(texts):
        return False
    # "BRINDLOW Maya" is how French and many international lists mark the family name.
    if all(first.isupper() and len(first) > 2 and not last.isupper() for first, last in pairs):
        return True
    firsts, lasts = zip(*pairs, strict=True)
    return given_share(firsts) < 0.1 and given_share(lasts) > 0.4


def split_name(text: str, style: Style, family_first: bool, notes: Notes) -> tuple[str, str]:
    """Split a whole name into given and family, noting any doubt."""
    parts = comma_parts(text)
    if len(parts) > 1:
        before, after = parts[0], " ".join(parts[1:])
        if not style.commas:
            notes.add("Read as one student, with the last name before the comma", quote(text))
        return (after, before) if family_first or not style.commas else (before, after)

    words = " ".join(parts).split()
    if len(words) < 2:
        return "".join(words), ""
    if style.first_names_only and len(words) == 2 and is_given_name(words[1]):
        notes.add("Read as one student with a first name of two words", quote(text))
        return " ".join(words), ""
    if family_first and not style.commas:
        end = _end_of_leading_family(words)
        given, family = " ".join(words[end:]), " ".join(words[:end])
    else:
        start = _start_of_trailing_family(words)
        given, family = " ".join(words[:start]), " ".join(words[start:])
    if len(words) >= _WORDS_OF_A_SHORT_NAME and not starts_with_particle(family):
        notes.add("Read as one student, though there may be more than one here", quote(text))
    is_long = len(f"{without_middle_initials(given)} {family}".split()) > 2
    if is_long or (style.first_names_only and len(family.strip("(.)")) > 1):
        notes.add("Check where the first name ends and the last begins", f"“{given} | {family}”")
    return given, family


def _start_of_trailing_family(words: list[str]) -> int:
    last = len(words) - 1
    if last > 1 and is_suffix(words[last]):
        last -= 1
    for index in range(1, last):
        if is_particle(words[index]):
            return index
    return last


def _end_of_leading_family(words: list[str]) -> int:
    end = 1
    while end < len(words) - 1 and is_particle(words[end - 1]):
        end += 1
    return end
