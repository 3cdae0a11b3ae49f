"""Matches the names of a class list to the students already in the classroom."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from classrooms.models import Student
from classrooms.names import Name, name_key, words_of

_MIN_SIMILARITY = 0.9


@dataclass(frozen=True)
class Match:
    name: Name
    same: Student | None
    alike: Student | None  # perhaps the same child, written another way


def name_of(student: Student) -> Name:
    return Name(student.given, student.family)


def match_names(names: Sequence[Name], students: Sequence[Student]) -> list[Match]:
    """Match each name to a student. None matches twice, so a name listed twice is two children."""
    unclaimed: defaultdict[str, list[Student]] = defaultdict(list)
    for student in sorted(students, key=lambda each: (each.archived_at is not None, each.pk)):
        unclaimed[name_key(student.given, student.family)].append(student)
    queues = [unclaimed[name_key(name.given, name.family)] for name in names]
    found = [queue.pop(0) if queue else None for queue in queues]
    unlisted = [student for queue in unclaimed.values() for student in queue]
    return [
        Match(name, same, None if same else _lookalike(name, unlisted))
        for name, same in zip(names, found, strict=True)
    ]


def _lookalike(name: Name, students: Sequence[Student]) -> Student | None:
    return next((student for student in students if _are_alike(name, name_of(student))), None)


def _are_alike(one: Name, other: Name) -> bool:
    words, others = words_of(str(one)), words_of(str(other))
    if not words or not others:
        return False
    if set(words) <= set(others) or set(others) <= set(words):  # a part more, or turned around
        return True
    if _is_short_for(one.given, other.given) and _is_short_for(one.family, other.family):
        return True
    letters = SequenceMatcher(None, "".join(words), "".join(others))
    return letters.quick_ratio() >= _MIN_SIMILARITY and letters.ratio() >= _MIN_SIMILARITY


def _is_short_for(one: str, other: str) -> bool:
    short, long = sorted(("".join(words_of(one)), "".join(words_of(other))), key=len)
    return long.startswith(short)
