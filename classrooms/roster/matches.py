"""Compares a class list with the classroom: who is here already, who may be, and who is missing."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from rapidfuzz import fuzz

from classrooms.models import Student
from classrooms.names import Name, name_key, words_of

_MIN_SIMILARITY = 90


@dataclass(frozen=True)
class Match:
    """One name of a list, and the students whom it may mean. With none, it is a new child."""

    name: Name
    candidates: tuple[Student, ...] = ()
    likeliest: Student | None = None  # None if only the teacher can tell
    is_certain: bool = False


@dataclass(frozen=True)
class Comparison:
    matches: list[Match]
    unmatched: list[Student]  # those whom no name certainly means, archived ones included

    @property
    def missing(self) -> list[Student]:
        """The enrolled students whom the list seems to lack."""
        likely = {match.likeliest for match in self.matches}
        return [each for each in self.unmatched if each not in likely and not each.archived_at]


def name_of(student: Student) -> Name:
    return Name(student.given, student.family)


def same_names(names: Sequence[Name], students: Sequence[Student]) -> list[Student | None]:
    """Give each name its student. None is given twice, so a name listed twice is two children."""
    unclaimed: defaultdict[str, list[Student]] = defaultdict(list)
    for student in sorted(students, key=lambda each: (each.archived_at is not None, each.pk)):
        unclaimed[_key(student)].append(student)
    queues = [unclaimed[_key(name)] for name in names]
    return [queue.pop(0) if queue else None for queue in queues]


def compare(names: Sequence[Name], students: Sequence[Student]) -> Comparison:
    enrolled = [student for student in students if not student.archived_at]
    # A list with one Ava does not say which of two it means.
    surplus = Counter(map(_key, enrolled)) - Counter(map(_key, names))
    certain = same_names(names, [each for each in enrolled if _key(each) not in surplus])
    unmatched = [student for student in students if student not in certain]
    alike = [
        [] if same else lookalikes(name, unmatched)
        for name, same in zip(names, certain, strict=True)
    ]
    claims = Counter(student for found in alike for student in found)
    # In a short list of newcomers, "Ava Marsh" is more likely another Ava than the class's own.
    is_whole_class = 2 * sum(each in certain or each in claims for each in enrolled) > len(enrolled)
    unclaimed = [each for each in unmatched if each not in claims and not each.archived_at]

    def match(name: Name, same: Student | None, found: list[Student]) -> Match:
        if same:
            return Match(name, (same,), same, is_certain=True)
        if not found:
            return Match(name, _same_family(name, unclaimed) if is_whole_class else ())
        is_clear = len(found) == 1 and claims[found[0]] == 1 and not found[0].archived_at
        return Match(name, tuple(found), found[0] if is_clear and is_whole_class else None)

    return Comparison(list(map(match, names, certain, alike)), unmatched)


def lookalikes(name: Name, students: Sequence[Student]) -> list[Student]:
    """Return the students who may be this child, perhaps written another way."""
    words = _Words.of(name)
    return [
        student
        for student in students
        if _key(student) == _key(name) or words.resemble(_Words.of(student))
    ]


def completed(own: Name, listed: Name) -> Name:
    """Add the last name that a list gives. The first name stays, as the teacher chose it."""
    mine, theirs = _Words.of(own), _Words.of(listed)
    if not theirs.family:
        return own
    if mine.given + mine.family == theirs.given:  # "Mary Jo" was taken for a whole name
        return Name(str(own), listed.family)
    is_shorter = mine.family != theirs.family and theirs.family.startswith(mine.family)
    # Where the list has the names turned around, its last name is the child's first.
    return Name(own.given, listed.family) if is_shorter and theirs.family != mine.given else own


def _key(named: Name | Student) -> str:
    return name_key(named.given, named.family)


def _same_family(name: Name, students: Sequence[Student]) -> tuple[Student, ...]:
    """Robert Tesmond may be the Bobby Tesmond whom the list lacks."""
    family = _Words.of(name).family
    return tuple(each for each in students if family and _Words.of(each).family == family)


@dataclass(frozen=True)
class _Words:
    """A name without case, accents or punctuation."""

    given: str
    family: str
    each: frozenset[str]

    @classmethod
    def of(cls, named: Name | Student) -> "_Words":
        given, family = words_of(named.given), words_of(named.family)
        return cls("".join(given), "".join(family), frozenset(given + family))

    def resemble(self, other: "_Words") -> bool:
        if not self.each or not other.each:
            return False
        if self.each <= other.each or other.each <= self.each:  # a part more, or turned around
            return True
        if _one_begins(self.given, other.given) and _one_begins(self.family, other.family):
            return True
        return fuzz.ratio(self.given + self.family, other.given + other.family) >= _MIN_SIMILARITY


def _one_begins(one: str, other: str) -> bool:
    return one.startswith(other) or other.startswith(one)
