"""Groups and their weeks come through an upgrade, and through a backup."""

import shutil
from datetime import date

from django.db import connection

from classrooms.models import Classroom, Group, Student, UntaughtRecord, Week
from classrooms.weeks.lesson_order import lesson_named
from classrooms.weeks.planning import move_lesson, set_week
from classrooms.weeks.regrouping import add_group
from classrooms.weeks.this_week import week_for
from tests.classrooms.weeks.helpers import give, put
from tests.config.databases import WITH_FOLDERS, run


def test_the_list_that_was_chosen_last_before_there_were_groups_is_the_week(move_to):
    shutil.unpack_archive(WITH_FOLDERS[0].with_suffix(".zip"), move_to("laptop"))
    run("migrate", "classrooms", "0015")
    with connection.cursor() as cursor:
        cursor.execute("SELECT classroom_id, teacher_id FROM classrooms_membership")
        classroom, teacher = cursor.fetchone()
        cursor.execute("UPDATE classrooms_wordlist SET chosen_at = NULL")
        cursor.executemany(
            "INSERT INTO classrooms_wordlist "
            "(classroom_id, author_id, name, words, sentences, skills, created_at, chosen_at) "
            """VALUES (%s, %s, %s, '["frog"]', '{}', '[]', '2026-01-01', %s)""",
            [
                (classroom, teacher, "Chosen", "2026-02-09 12:00"),
                (classroom, teacher, "Before", "2026-02-02 12:00"),
                (classroom, teacher, "Saved", None),
            ],
        )

    run("migrate")

    week = week_for(Student.objects.filter(classroom=classroom).first())
    assert (week.title, week.started_on) == ("Chosen", date(2026, 2, 9))
    assert [each.word for each in week.words] == ["frog"]


def test_groups_weeks_and_the_order_come_back_from_a_backup(request, tmp_path, kind):
    request.getfixturevalue(kind)
    student = Student.objects.earliest("pk")
    classroom, student.short_list = student.classroom, True
    put(student, group := add_group(classroom))
    give(group, "sh", days_ago=7)
    give(group, "ch")
    set_week(group, classroom.word_lists.create(author=classroom.teachers.first(), name="Hers"))
    move_lesson(classroom, lesson_named("ck"), after=None)

    def stored():
        models = Classroom, Group, Student, UntaughtRecord, Week
        return [list(each.objects.order_by("pk").values()) for each in models]

    before = stored()
    run("backup", tmp_path / "with-weeks.wordpods")
    group.delete()

    run("restore", tmp_path / "with-weeks.wordpods", "--replace")

    assert stored() == before
    assert all(before)
