from django.apps.registry import Apps
from django.db import migrations
from django.db.models import OuterRef, Subquery

from classrooms.names import sort_key


def sort_students(apps: Apps, schema_editor: object) -> None:
    Student = apps.get_model("classrooms", "Student")
    for classroom in apps.get_model("classrooms", "Classroom").objects.all():
        students = list(Student.objects.filter(classroom=classroom).order_by("pk"))
        students.sort(key=lambda student: sort_key(student.short_name))
        for position, student in enumerate(students, start=1):
            student.position = position
        Student.objects.bulk_update(students, ["position"])


def mark_attempts_of_moved_students(apps: Apps, schema_editor: object) -> None:
    sessions = apps.get_model("games", "GameSession").objects
    held_in = Subquery(sessions.filter(pk=OuterRef("session_id")).values("classroom"))
    attempts = apps.get_model("classrooms", "Attempt").objects
    with_session = attempts.filter(session_id__in=sessions.values("pk"))
    with_session.exclude(student__classroom=held_in).update(former_classroom=held_in)


class Migration(migrations.Migration):
    # Only a session says in which classroom an earlier attempt was made.
    dependencies = [("classrooms", "0007_class_list_changes"), ("games", "0001_initial")]

    operations = [
        migrations.RunPython(sort_students, migrations.RunPython.noop),
        migrations.RunPython(mark_attempts_of_moved_students, migrations.RunPython.noop),
    ]
