"""Adding and editing students, and keeping their short names up to date."""

from collections import Counter
from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from classrooms import signals
from classrooms.exceptions import ServiceError
from classrooms.locks import lock_classrooms
from classrooms.models import Classroom, Student
from classrooms.names import Name, sort_key
from classrooms.roster import cards
from classrooms.roster.avatars import least_used
from classrooms.roster.matches import name_of, same_names
from classrooms.roster.parser import MAX_STUDENTS
from classrooms.roster.short_names import namesake_numbers, short_names

EDITABLE = ["given", "family", "avatar", "extra_time", "hide_timer", "always_coach", "short_list"]


@transaction.atomic
def add_students(
    *, classroom: Classroom, names: Sequence[Name], newer_than: int = 0
) -> list[Student]:
    """Add those who are not there yet. A name listed twice is two children.

    Only students with an id above `newer_than` are looked at: the teacher has seen the others.
    """
    lock_classrooms(classroom.pk)
    check_in_use(classroom)
    known = list(classroom.students.all())
    found = same_names(names, [student for student in known if student.pk > newer_than])
    new = [name for name, same in zip(names, found, strict=True) if same is None]
    check_capacity(classroom, adding=len(new))
    shared = {"classroom": classroom, "joined_at": timezone.now() if known else None}
    avatars = Counter(student.avatar for student in known)
    added = []
    for name in new:
        avatar = least_used(avatars)
        avatars[avatar] += 1
        added.append(Student(given=name.given, family=name.family, avatar=avatar, **shared))
    Student.objects.bulk_create(added)
    roster_changed(classroom)
    return list(classroom.students.filter(pk__in=[student.pk for student in added]))


@transaction.atomic
def save_student(student: Student) -> None:
    lock_classrooms(student.classroom_id)
    if not Student.objects.filter(pk=student.pk, given=student.given, avatar=student.avatar):
        cards.mark_outdated(student)
    student.save(update_fields=EDITABLE)
    roster_changed(student.classroom)
    student.refresh_from_db()


def check_in_use(classroom: Classroom) -> None:
    if not Classroom.objects.filter(pk=classroom.pk, archived_at=None).exists():
        raise ServiceError("This classroom is archived. Restore it to change its class list.")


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
    """Recompute short names and their order.

    Archived students count, so that archiving one renames nobody.
    """
    students = list(classroom.students.order_by("pk"))
    names = [name_of(student) for student in students]
    shown, numbers = short_names(names), namesake_numbers(names)
    in_order = sorted(shown, key=sort_key)
    changed = []
    for student, short_name, number in zip(students, shown, numbers, strict=True):
        derived = short_name, number, in_order.index(short_name) + 1
        if (student.short_name, student.namesake_number, student.position) != derived:
            student.short_name, student.namesake_number, student.position = derived
            changed.append(student)
    Student.objects.bulk_update(changed, ["short_name", "namesake_number", "position"])
