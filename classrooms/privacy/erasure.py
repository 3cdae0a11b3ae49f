"""Erases a student, a classroom or an adult. Games know only seats, so classmates lose nothing."""

from django.db import transaction

from classrooms import signals
from classrooms.accounts import staff
from classrooms.exceptions import ServiceError
from classrooms.models import Classroom, Invitation, Membership, Student, Teacher
from classrooms.privacy.purge import purge_deleted_data
from classrooms.roster.students import refresh_short_names


@transaction.atomic
def erase_student(student: Student) -> None:
    signals.student_leaving.send(Student, student=student)
    classroom = student.classroom
    Student.objects.filter(pk=student.pk).delete()
    refresh_short_names(classroom)  # or "Maya B." would hint at the other Maya
    purge_deleted_data()


@transaction.atomic
def erase_classroom(classroom: Classroom) -> None:
    signals.classroom_closing.send(Classroom, classroom=classroom)
    for student in classroom.students.all():
        signals.student_leaving.send(Student, student=student)
    Classroom.objects.filter(pk=classroom.pk).delete()
    purge_deleted_data()


@transaction.atomic
def erase_adult(teacher: Teacher, *, by: Teacher) -> None:
    """Delete an account. Classrooms keep the word lists and the notes that its owner wrote."""
    staff.deactivate(teacher, by=by)  # which makes sure that someone still runs the site
    if staff.classrooms_owned(teacher).exists():
        raise ServiceError(f"Hand over {teacher.name}’s classrooms first, archived ones too.")
    lists = teacher.word_lists.exclude(classroom=None)
    for owner in Membership.objects.filter(role=staff.OWNER, classroom__word_lists__in=lists):
        lists.filter(classroom=owner.classroom_id).update(author=owner.teacher_id)
    Invitation.objects.filter(email=teacher.email).delete()
    Teacher.objects.filter(pk=teacher.pk).delete()
    purge_deleted_data()
