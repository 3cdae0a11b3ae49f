"""Rows that many tests start from. These functions run in a site's shell."""

from dataclasses import dataclass

from django.conf import settings
from django.test import Client

from classrooms.models import Student, Teacher
from classrooms.roster.avatars import AVATARS
from classrooms.roster.classrooms import create_classroom

PASSWORD = "three green peas"
SAMPLE_NAMES = (  # noqa: SIM905
    "Ava Ben Cora Dev Eli Fay Gus Hana Ivy Jon Kai Lena Milo Nia Omar Pia Quin Rosa Sam Tess "
    "Uma Vic Wren Xavi Yara Zed Abe Bea Cal Dot Ed Flo Gil Hal Ida Jo Kit Lou Meg Ned"
).split()


@dataclass(frozen=True)
class SeededClass:
    teacher_id: int
    email: str
    password: str
    cookies: dict[str, str]  # a browser that holds these is signed in as the teacher
    classroom_id: int
    student_ids: dict[str, int]  # by first name


def seed_class(students, *, with_password):
    names = SAMPLE_NAMES[:students] if isinstance(students, int) else students
    others = Teacher.objects.count()
    teacher = Teacher(
        name="Sample Teacher", email=f"teacher{others + 1}@school.example", runs_site=not others
    )
    teacher.set_password(PASSWORD if with_password else None)
    teacher.save()
    classroom = create_classroom(teacher=teacher, name="Room 12", grade=2)
    avatars = list(AVATARS)
    rows = Student.objects.bulk_create(
        Student(classroom=classroom, given=name, short_name=name, avatar=avatars[n % len(avatars)])
        for n, name in enumerate(names)
    )
    client = Client()
    client.force_login(teacher)
    cookie = settings.SESSION_COOKIE_NAME
    return SeededClass(
        teacher_id=teacher.pk,
        email=teacher.email,
        password=PASSWORD if with_password else "",
        cookies={cookie: client.cookies[cookie].value},
        classroom_id=classroom.pk,
        student_ids={row.given: row.pk for row in rows},
    )
