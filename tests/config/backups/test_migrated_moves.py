"""A child whom release b7a55e0 moved is still in the old class's record of sessions."""

import shutil

from django.db import connection

from classrooms.models import Classroom
from classrooms.reports.session_summaries import list_sessions
from tests.config.databases import WITH_FOLDERS, run


def test_earlier_moves_leave_each_classs_record_true(move_to):
    shutil.unpack_archive(WITH_FOLDERS[0].with_suffix(".zip"), move_to("laptop"))
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT student_id, classroom_id FROM classrooms_attempt "
            "JOIN classrooms_student ON student_id = classrooms_student.id"
        )
        student, former = cursor.fetchone()
        cursor.execute(
            "INSERT INTO classrooms_classroom "
            "(id, name, grade, bookmark, joining, british_spellings, is_sample, created_at) "
            "VALUES (99, 'Next', 2, 'next', 'name', 0, 0, '2026-01-01')"
        )
        cursor.execute("UPDATE classrooms_student SET classroom_id = 99 WHERE id = %s", [student])

    run("migrate")

    assert any(each.moved for each in list_sessions(Classroom.objects.get(pk=former)))
    assert list_sessions(Classroom.objects.get(pk=99)) == []
