"""Tells what a column holds from its heading, in the spellings of many systems and languages."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from classrooms.roster.parser.names import word_set, words_of


class Holds(Enum):
    GIVEN = auto()
    FAMILY = auto()
    SECOND_FAMILY = auto()
    WHOLE = auto()
    WHOLE_FAMILY_FIRST = auto()
    NICKNAME = auto()
    ROLE = auto()
    STATUS = auto()
    OTHER = auto()  # clearly a heading, but of nothing that is kept
    UNKNOWN = auto()


NAME_COLUMNS = frozenset(
    {Holds.GIVEN, Holds.FAMILY, Holds.WHOLE, Holds.WHOLE_FAMILY_FIRST, Holds.NICKNAME}
)

# Written without spaces, accents, or the words of _STUDENT and _FILLER.
_SPELLINGS = {
    Holds.GIVEN: """first firstname firstnames namefirst fname firstnm fn given givenname
        givennames forename forenames christianname stname primernombre nombrepila prenom prenoms
        vorname voornaam primeironome firstmiddle firstmiddlename firstmiddlenames imie 名 名字""",
    Holds.FAMILY: """last lastname lastnames namelast lname lastnm ln family familyname surname
        surnames lastsurname lastnamesurname secondname apellido apellidos primerapellido
        apellidopaterno nomfamille nachname familienname achternaam sobrenome cognome nazwisko
        姓 姓氏""",
    Holds.SECOND_FAMILY: "segundoapellido apellidomaterno",
    Holds.WHOLE: """name names fullname fullnames namefull wholename displayname completename
        firstlast firstlastname firstlastnames firstnamelastname namefirstlast fullnamefirstlast
        firstmiddlelast namesurname namefml fullnamefml nombre nombres nombrecompleto
        nombreapellido nombreapellidos nombresapellidos nom nomcomplet prenomnom nome nomecompleto
        naam 姓名""",
    Holds.WHOLE_FAMILY_FIRST: """lastfirst lastfirstname lastnamefirstname namelastfirst
        fullnamelastfirst lastfirstmiddle lastfirstmi lastfirstm namelastfirstmi
        namelastfirstmiddle lastnamefirstnamemi namelfm fullnamelfm sortablename sortname
        surnameforename surnamefirstname apellidonombre apellidosnombre apellidosnombres
        nomprenom namevorname""",
    Holds.NICKNAME: """nickname preferredname preferredfirstname preferredfirst firstnamepreferred
        preferredforename preferredgivenname goesby knownas chosenname apodo nombrepreferido""",
    Holds.ROLE: "role roles rol usertype userrole rolename type accounttype enrollmenttype",
    Holds.STATUS: "status enrollmentstatus enrollstatus estado",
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
_ADULTS = word_set("teacher parent guardian mother father contact maestro padre madre tutor staff")
_WORD_BOUNDARY = re.compile(r"(?<=[a-z])(?=[A-Z])")
_ASIDE = re.compile(r"[(\[][^()\[\]]*[)\]]")


@dataclass(frozen=True)
class Heading:
    holds: Holds
    # "Student First Name" outranks a bare "First Name", which may be a parent's.
    names_the_student: bool = False


def read_heading(text: str) -> Heading:
    words = words_of(_WORD_BOUNDARY.sub(" ", text))
    about_student = not _STUDENT.isdisjoint(words)
    # "Name (Last, First)" needs its aside, "First name (as on the register)" must lose it, and
    # "First name / Nombre" says the same thing twice.
    for wording in (text, _ASIDE.sub(" ", text), text.partition("/")[0]):
        if holds := _look_up(wording):
            is_anothers = holds in NAME_COLUMNS and not _ADULTS.isdisjoint(words)
            return Heading(Holds.OTHER if is_anothers else holds, about_student)
    is_heading = (
        about_student or bool((_OTHER_WORDS | _ADULTS) & set(words)) or text in ("#", "No.")
    )
    return Heading(Holds.OTHER if is_heading else Holds.UNKNOWN)


def _look_up(text: str) -> Holds | None:
    words = words_of(_WORD_BOUNDARY.sub(" ", text))
    spelling = "".join(word for word in words if word not in _STUDENT and word not in _FILLER)
    if not spelling:
        # "Student" heads a column of names; "Student #" and "Student 1" do not.
        is_bare = not re.search(r"[#\d]", text) and bool(_STUDENT.intersection(words) - {"stu"})
        return Holds.WHOLE if is_bare else None
    if spelling == "apellido" and "2" in text:
        return Holds.SECOND_FAMILY
    return (
        _HOLDS.get(spelling)
        or _HOLDS.get("".join(words))
        or _HOLDS.get(_STUDENT_PREFIX.sub("", spelling))
    )
