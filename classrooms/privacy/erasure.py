"""Erases a student or a classroom. Games know only seats, so classmates' records are untouched."""

from django.db import transaction

from classrooms import signals
from classrooms.models import Classroom, Student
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
