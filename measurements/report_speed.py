"""The benchmark in docs/reports.md. It runs only when named: pytest -s on this file."""

from time import process_time

from bench.history import create_attempts, seconds_to_build
from classrooms.models import Report
from tests.classrooms.class_helpers import url
from tests.games.driver import make_class


def test_a_class_of_30_takes_under_5_seconds_and_grows_in_step(client, teacher):
    seconds = []
    for count in (2_000, 20_000):
        classroom = make_class(30, teacher)
        students = list(classroom.students.all())
        for student in students:
            create_attempts(student, count)
        seconds.append(seconds_to_build(students))
        began = process_time()
        assert client.get(url("class-reports", classroom)).status_code == 200
        page = process_time() - began
        print(f"\n{count} each: {seconds[-1]:.2f} s; the class's page {page:.2f} s", flush=True)
    assert Report.objects.filter(owed_since=None).count() == 60
    assert seconds[0] < 5
    assert seconds[1] <= 12 * seconds[0]
