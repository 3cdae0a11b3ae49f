"""The sample teachers and students that the benchmark plays with."""

from dataclasses import dataclass
from itertools import cycle
from threading import Event

from django.conf import settings
from django.db import connection
from django.test import Client

from bench import history
from classrooms.models import Report, Student, Teacher
from classrooms.reports.queue import queue_reports
from classrooms.roster.avatars import AVATARS
from classrooms.roster.classrooms import create_classroom

CLASS_SIZE = 32
ATTEMPTS_IN_A_YEAR = 2000


@dataclass(frozen=True)
class SampleClass:
    classroom_id: int
    student_ids: list[int]
    cookies: dict[str, str]  # which sign a browser in as its teacher


def make_classes(students: int) -> list[SampleClass]:
    return [make_class(min(left, CLASS_SIZE)) for left in range(students, 0, -CLASS_SIZE)]


def make_class(size: int) -> SampleClass:
    number = Teacher.objects.count() + 1
    teacher = Teacher(name=f"Sample teacher {number}", email=f"teacher{number}@school.invalid")
    teacher.set_unusable_password()
    teacher.save()
    classroom = create_classroom(teacher=teacher, name=f"Sample room {number}", grade=2)
    # No two alike, so that no class is rendered from what another left in a cache.
    names = (f"Child {number}.{place}" for place in range(1, size + 1))
    students = Student.objects.bulk_create(
        Student(classroom=classroom, given=name, short_name=name, avatar=avatar)
        for name, avatar in zip(names, cycle(AVATARS))
    )
    client, cookie = Client(), settings.SESSION_COOKIE_NAME
    client.force_login(teacher)
    cookies = {cookie: client.cookies[cookie].value}
    return SampleClass(classroom.pk, [student.pk for student in students], cookies)


def make_class_with_a_year() -> SampleClass:
    made = make_class(CLASS_SIZE)
    for student in Student.objects.filter(pk__in=made.student_ids):
        history.create_attempts(student, ATTEMPTS_IN_A_YEAR)
    return made


def keep_reports_queued(sample: SampleClass, stopped: Event) -> int:
    """Queue each report again as soon as it is built, and return how many were built."""
    built = 0
    queue_reports(sample.student_ids)
    while not stopped.wait(0.5):
        done = Report.objects.filter(student__in=sample.student_ids, pending_since=None)
        if student_ids := list(done.values_list("student", flat=True)):
            built += len(student_ids)
            queue_reports(student_ids)
    connection.close()
    return built
