from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.utils import timezone


def make_first_groups(apps: Apps, schema_editor: object) -> None:
    """Give each classroom one group, whose week is the list that the classroom was using."""
    classrooms: Any = apps.get_model("classrooms", "Classroom").objects  # as they were then
    for classroom in classrooms.all():
        group = classroom.groups.first() or classroom.groups.create()
        if chosen := classroom.word_lists.exclude(chosen_at=None).order_by("-chosen_at").first():
            group.weeks.create(word_list=chosen, started_on=timezone.localdate(chosen.chosen_at))


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0016_groups_and_weeks")]

    operations = [migrations.RunPython(make_first_groups, migrations.RunPython.noop)]
