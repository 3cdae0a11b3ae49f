"""How long a class's reports take to build. docs/measurements.md has the method and the figures."""

import argparse
from time import process_time

from django.urls import reverse

from bench.history import create_attempts, seconds_to_build
from classrooms.models import Report
from measurements import empty_database
from tests.games.driver import make_class
from tests.games.views.browsers import signed_in


def measure(children: int, attempts: int) -> None:
    classroom = make_class(children)
    students = list(classroom.students.all())
    for student in students:
        create_attempts(student, attempts)
    seconds = seconds_to_build(students)
    assert Report.objects.filter(student__in=students, pending_since=None).count() == children
    teacher = signed_in(classroom.teachers.get())
    began = process_time()
    assert teacher.get(reverse("class-reports", args=[classroom.pk])).status_code == 200
    page = process_time() - began
    print(f"{attempts} each: {seconds:.2f} s; the class's page {page:.2f} s", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--children", type=int, default=30)
    parser.add_argument("--attempts", type=int, nargs="+", default=[2_000, 20_000], help="a child")
    options = parser.parse_args()
    with empty_database():
        for attempts in options.attempts:
            measure(options.children, attempts)


if __name__ == "__main__":
    main()
