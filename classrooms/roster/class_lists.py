"""Applies a class list, as the teacher has decided it in the preview."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from django.db import transaction

from classrooms.locks import lock_classrooms
from classrooms.models import Classroom, Student
from classrooms.names import Name
from classrooms.roster import enrollment, students
from classrooms.roster.matches import completed, name_of


@dataclass(frozen=True)
class Decisions:
    new: Sequence[Name]
    matched: Mapping[int, Name]  # by student id: how the list names them
    to_archive: frozenset[int] = frozenset()
    # The newest student when the preview was drawn. A later one came from sending it twice.
    newest_id: int = 0


@dataclass(frozen=True)
class Changes:
    added: int
    completed: int  # given a last name
    restored: int
    archived: int


@transaction.atomic
def apply_list(classroom: Classroom, decisions: Decisions) -> Changes:
    lock_classrooms(classroom.pk)
    students.check_in_use(classroom)
    everyone = list(classroom.students.all())
    matched = [each for each in everyone if each.pk in decisions.matched]
    renamed = [each for each in matched if _complete(each, decisions.matched[each.pk])]
    Student.objects.bulk_update(renamed, ["given", "family"])
    returning = [each for each in matched if each.archived_at]
    for student in returning:
        enrollment.restore_student(student)
    leaving = [
        each for each in everyone if each.pk in decisions.to_archive and not each.archived_at
    ]
    for student in leaving:
        enrollment.archive_student(student)
    added = students.add_students(
        classroom=classroom, names=decisions.new, newer_than=decisions.newest_id
    )
    return Changes(len(added), len(renamed), len(returning), len(leaving))


def _complete(student: Student, listed: Name) -> bool:
    """Give the student the list's last name, if theirs lacks it. Return whether it did."""
    name = completed(name_of(student), listed)
    if name == name_of(student):
        return False
    student.given, student.family = name.given, name.family
    return True
