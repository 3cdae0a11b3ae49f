"""The table that every paste, text file and worksheet becomes, and what its headings mean."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from classrooms.names import clean_cell, clean_name, fold, word_set, words_of
from classrooms.roster.parser.heuristics import given_share, is_title, looks_like_name

ROWS_SEARCHED = 30
# A row that is filled under this heading is from our own export, so its names need no tidying.
OWN_HEADING = "Wordpods animal"
# People are called these too, so one of them alone does not make a header.
_ALSO_NAMES = word_set("given last first child childs stu kid nom nome ln fn 名")
_MAX_NAMELIKE_TITLES = 3


@dataclass(frozen=True)
class Row:
    number: int  # as the teacher's editor or spreadsheet counts it
    cells: tuple[str, ...]

    def cell(self, column: int | None) -> str:
        if column is None or column >= len(self.cells):
            return ""
        return clean_cell(self.cells[column])

    @cached_property
    def filled(self) -> tuple[str, ...]:
        return tuple(text for cell in self.cells if cell and (text := clean_cell(cell)))


@dataclass(frozen=True)
class Table:
    rows: tuple[Row, ...]
    header: Row | None = None
    titles: tuple[Row, ...] = ()  # whatever stood above the header
    # Commas with a space after them were typed by a person, who means "Last, First" or a series.
    typed_commas: bool = False

    @cached_property
    def width(self) -> int:
        rows = (*self.rows, self.header) if self.header else self.rows
        return max((len(row.cells) for row in rows), default=0)

    def heading(self, column: int) -> str:
        return self.header.cell(column) if self.header else ""

    def label(self, column: int) -> str:
        return clean_name(self.heading(column)) or f"Column {column + 1}"

    def values(self, column: int) -> list[str]:
        return [text for row in self.rows if (text := row.cell(column))]


def make_row(number: int, cells: list[str]) -> Row:
    """A row without the empty cells that spreadsheets leave at its end."""
    end = len(cells)
    while end and not cells[end - 1].strip():
        end -= 1
    return Row(number, tuple(cells[:end]))


class ColumnKind(Enum):
    GIVEN = auto()
    FAMILY = auto()
    SECOND_FAMILY = auto()
    WHOLE = auto()
    WHOLE_FAMILY_FIRST = auto()
    NICKNAME = auto()
    ROLE = auto()
    STATUS = auto()
    ENABLED = auto()  # true or false
    STUDENT_ID = auto()
    GUARDIAN = auto()  # anything about a parent or another contact
    OTHER = auto()  # clearly a heading, but of nothing that is kept
    UNKNOWN = auto()


NAME_COLUMNS = frozenset(
    {
        ColumnKind.GIVEN,
        ColumnKind.FAMILY,
        ColumnKind.WHOLE,
        ColumnKind.WHOLE_FAMILY_FIRST,
        ColumnKind.NICKNAME,
    }
)

# Written without spaces, accents, or the words of _STUDENT and _FILLER.
_SPELLINGS = {
    ColumnKind.GIVEN: """first firstname firstnames namefirst fname firstnm fn given givenname
        givennames forename forenames christianname stname primernombre nombrepila prenom prenoms
        vorname voornaam primeironome firstmiddle firstmiddlename firstmiddlenames imie 名 名字""",
    ColumnKind.FAMILY: """last lastname lastnames namelast lname lastnm ln family familyname surname
        surnames lastsurname lastnamesurname secondname apellido apellidos primerapellido
        apellidopaterno nomfamille nachname familienname achternaam sobrenome cognome nazwisko
        姓 姓氏""",
    ColumnKind.SECOND_FAMILY: "segundoapellido apellidomaterno",
    ColumnKind.WHOLE: """name names fullname fullnames namefull wholename displayname completename
        firstlast firstlastname firstlastnames firstnamelastname namefirstlast fullnamefirstlast
        firstmiddlelast namesurname namefml fullnamefml nombre nombres nombrecompleto
        nombreapellido nombreapellidos nombresapellidos nom nomcomplet prenomnom nome nomecompleto
        naam 姓名""",
    ColumnKind.WHOLE_FAMILY_FIRST: """lastfirst lastfirstname lastnamefirstname namelastfirst
        fullnamelastfirst lastfirstmiddle lastfirstmi lastfirstm namelastfirstmi
        namelastfirstmiddle lastnamefirstnamemi namelfm fullnamelfm sortablename sortname
        surnameforename surnamefirstname apellidonombre apellidosnombre apellidosnombres
        nomprenom namevorname""",
    ColumnKind.NICKNAME: """nickname preferredname preferredfirstname preferredfirst
        firstnamepreferred preferredforename preferredgivenname goesby knownas chosenname apodo
        nombrepreferido""",
    ColumnKind.ROLE: "role roles rol usertype userrole rolename type accounttype enrollmenttype",
    ColumnKind.STATUS: "status enrollmentstatus enrollstatus estado",
    ColumnKind.ENABLED: "enableduser enabled isenabled isactive",
    ColumnKind.STUDENT_ID: "id idnumber sourcedid sisid sisuserid localid stateid upn",
}
_HOLDS = {word: holds for holds, words in _SPELLINGS.items() for word in words.split()}
_STUDENT = word_set(
    """student students stu stud pupil pupils child childs children kid kids learner learners
    scholar alumno alumna alumnos alumnas estudiante estudiantes eleve eleves schuler
    aluno"""
)
_FILLER = word_set(
    """s a l of the and or de del la el du y e et nino nina legal required optional identity person
    initial what is your"""
)
_STUDENT_PREFIX = re.compile("^(?:students?|stu|pupil|child|legal)")
_OTHER_WORDS = word_set(
    """id email mail correo grade grado curso class clase section homeroom room school escuela
    date fecha dob birth birthday birthdate age edad gender sex sexo genero phone telefono address
    number username password login notes comments score points level group middle"""
)
_GUARDIANS = word_set("parent guardian mother father contact padre madre tutor")
_ADULTS = _GUARDIANS | word_set("teacher maestro staff")
_WORD_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])")
_ASIDE = re.compile(r"[(\[][^()\[\]]*[)\]]")


@dataclass(frozen=True)
class Heading:
    holds: ColumnKind
    # "Student First Name" outranks a bare "First Name", which may be a parent's.
    names_the_student: bool = False


def read_heading(text: str) -> Heading:
    """Tell what a column holds from its heading, as many systems and languages spell it."""
    words = words_of(_WORD_BOUNDARY.sub(" ", text))
    about_student = not _STUDENT.isdisjoint(words)
    # "Name (Last, First)" needs its aside, "First name (as on the register)" must lose it, and
    # "First name / Nombre" says the same thing twice.
    for wording in (text, _ASIDE.sub(" ", text), text.partition("/")[0]):
        if holds := _look_up(wording):
            is_anothers = holds in NAME_COLUMNS and not _ADULTS.isdisjoint(words)
            return Heading(ColumnKind.OTHER if is_anothers else holds, about_student)
    if _GUARDIANS.intersection(words):
        return Heading(ColumnKind.GUARDIAN)
    if about_student and ("number" in words or "#" in text):
        return Heading(ColumnKind.STUDENT_ID)
    is_heading = (
        about_student or bool((_OTHER_WORDS | _ADULTS) & set(words)) or text in ("#", "No.")
    )
    return Heading(ColumnKind.OTHER if is_heading else ColumnKind.UNKNOWN)


def _look_up(text: str) -> ColumnKind | None:
    words = words_of(_WORD_BOUNDARY.sub(" ", text))
    spelling = "".join(word for word in words if word not in _STUDENT and word not in _FILLER)
    if not spelling:
        # "Student" heads a column of names; "Student #" and "Student 1" do not.
        is_bare = not re.search(r"[#\d]", text) and bool(_STUDENT.intersection(words) - {"stu"})
        return ColumnKind.WHOLE if is_bare else None
    if spelling == "apellido" and "2" in text:
        return ColumnKind.SECOND_FAMILY
    return (
        _HOLDS.get(spelling)
        or _HOLDS.get("".join(words))
        or _HOLDS.get(_STUDENT_PREFIX.sub("", spelling))
    )


def header_strength(row: Row) -> int:
    """Score a row as a header: 0 if it is none, 1 if no heading names students, else more."""
    # "Teacher:" beside a value is a label in a title block.
    labels = [text for text in row.filled if text.endswith(":")]
    if 0 < len(labels) < len(row.filled) and row.filled[0] in labels:
        return 0
    known = {text: read_heading(text).holds for text in row.filled}
    known = {text: holds for text, holds in known.items() if holds is not ColumnKind.UNKNOWN}
    names = [text for text, holds in known.items() if holds in NAME_COLUMNS]
    # A "Student" in a row with an address or an id is somebody's role.
    if any("@" in text for text in row.filled) and len(names) < 2:
        return 0
    if all(map(_is_also_a_name, known)) and len({known[n] for n in names}) < 2:
        return 0
    if names:
        is_role = [fold(text) for text in names] == ["student"] and row.filled[0] != names[0]
        return 0 if is_role and len(known) == 1 else 1 + len(names)
    plain = [text for text in known if not any(mark in text for mark in ":0123456789")]
    return int(len(plain) >= 2 and 2 * len(plain) >= len(row.filled))


def _is_also_a_name(text: str) -> bool:
    words = [word for word in words_of(text) if len(word) > 1]
    return len(words) == 1 and words[0] in _ALSO_NAMES


def find_header(rows: Sequence[Row]) -> int | None:
    """Return the index of the header row, which may stand below titles, or None."""
    best, best_strength = None, (0, False)
    namelike: list[str] = []
    for index, row in enumerate(rows[:ROWS_SEARCHED]):
        # A title such as "Students" gives way to the wider row of headings below it.
        strength = (header_strength(row), len(row.filled) > 1)
        # In a plain list, students above a heading mean that it only heads the next group.
        is_midway = len(row.filled) == 1 and (len(namelike) > 1 or given_share(namelike) > 0)
        if strength[0] and strength > best_strength and not is_midway:
            best, best_strength = index, strength
        elif _could_be_a_student(row, rows):
            namelike.append(row.filled[0])
            if len(namelike) > _MAX_NAMELIKE_TITLES or best_strength >= (2, True):
                break
    return 0 if best is None and _has_words_above_numbers(rows) else best


def _has_words_above_numbers(rows: Sequence[Row]) -> bool:
    """Whether the first row has words above ids or dates, as headings in any language do."""
    if len(rows) < 3 or len(rows[0].filled) < max(2, len(rows[1].filled)):
        return False
    if given_share(rows[0].filled) or not all(map(looks_like_name, rows[0].filled)):
        return False
    return any(
        rows[0].cell(column) and all(row.cell(column)[:1].isdigit() for row in rows[1:10])
        for column in range(len(rows[0].cells))
    )


def _could_be_a_student(row: Row, rows: Sequence[Row]) -> bool:
    if is_title(row.filled[0]):
        return False
    is_narrow = len(row.filled) == 1 and len(rows[len(rows) // 2].filled) > 1
    return not is_narrow and any(map(looks_like_name, row.filled))


def make_table(rows: Sequence[Row], *, typed_commas: bool = False) -> Table:
    rows = [row for row in rows if row.filled]
    index = find_header(rows)
    if index is None:
        return Table(tuple(rows), typed_commas=typed_commas)
    return Table(tuple(rows[index + 1 :]), rows[index], tuple(rows[:index]), typed_commas)
