"""Adding and editing students, and keeping their short names up to date."""

from collections import Counter
from collections.abc import Sequence

from django.db import transaction

from classrooms import signals
from classrooms.exceptions import ServiceError
from classrooms.models import Classroom, Student
from classrooms.names import Name
from classrooms.roster.avatars import least_used
from classrooms.roster.matches import match_names, name_of
from classrooms.roster.parser import MAX_STUDENTS
from classrooms.roster.short_names import namesake_numbers, short_names

EDITABLE = ["given", "family", "avatar", "extra_time", "hide_timer", "always_coach"]


@transaction.atomic
def add_students(*, classroom: Classroom, names: Sequence[Name]) -> list[Student]:
    """Add those who are not there yet. A name listed twice is two children."""
    lock_classrooms(classroom)
    known = list(classroom.students.all())
    new = [match.name for match in match_names(names, known) if match.same is None]
    check_capacity(classroom, adding=len(new))
    avatars = Counter(student.avatar for student in known)
    added = []
    for name in new:
        avatar = least_used(avatars)
        avatars[avatar] += 1
        added.append(
            Student(classroom=classroom, given=name.given, family=name.family, avatar=avatar)
        )
    Student.objects.bulk_create(added)
    roster_changed(classroom)
    return list(classroom.students.filter(pk__in=[student.pk for student in added]))


@transaction.atomic
def save_student(student: Student) -> None:
    lock_classrooms(student.classroom)
    student.save(update_fields=EDITABLE)
    roster_changed(student.classroom)
    student.refresh_from_db()


def lock_classrooms(*classrooms: Classroom) -> None:
    """Lock classrooms against other roster changes. `no_key` lets games go on storing rows."""
    rows = Classroom.objects.filter(pk__in=[classroom.pk for classroom in classrooms])
    list(rows.order_by("pk").select_for_update(no_key=True))


def check_capacity(classroom: Classroom, *, adding: int) -> None:
    if classroom.students.count() + adding > MAX_STUDENTS:
        raise ServiceError(
            f"A classroom holds at most {MAX_STUDENTS} students, archived ones included."
        )


def roster_changed(classroom: Classroom) -> None:
    """Refresh the short names, and send `students_changed`."""
    refresh_short_names(classroom)
    signals.students_changed.send(Classroom, classroom=classroom)


def refresh_short_names(classroom: Classroom) -> None:
    """Recompute short names. Archived students count, so that archiving one renames nobody."""
    students = list(classroom.students.order_by("pk"))
    names = [name_of(student) for student in students]
    changed = []
    for student, short_name, number in zip(
        students, short_names(names), namesake_numbers(names), strict=True
    ):
        if (student.short_name, student.namesake_number) != (short_name, number):
            student.short_name, student.namesake_number = short_name, number
            changed.append(student)
    Student.objects.bulk_update(changed, ["short_name", "namesake_number"])
