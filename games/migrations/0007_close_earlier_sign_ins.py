from django.apps.registry import Apps
from django.db import migrations


def mark_ended_sittings(apps: Apps, schema_editor: object) -> None:
    """Nothing says on which tablet they were, so “Wrong name” moves only a current sitting."""
    apps.get_model("games", "Sitting").objects.exclude(left_at=None).update(sign_in="earlier")


class Migration(migrations.Migration):
    dependencies = [("games", "0006_sittings_and_join_requests")]

    operations = [migrations.RunPython(mark_ended_sittings, migrations.RunPython.noop)]
