from typing import Any

from django.db import migrations, models


def list_corrections(apps: Any, schema_editor: Any) -> None:
    """Credit each accepted word with the right attempts at it that were made before it."""
    attempts = apps.get_model("classrooms", "Attempt").objects
    for ruling in apps.get_model("classrooms", "WordRuling").objects.filter(accepted=True):
        earlier = attempts.filter(
            student__classroom=ruling.classroom_id,
            written=ruling.word,
            outcome="right",
            made_at__lte=ruling.made_at,
        )
        ruling.corrected = list(earlier.values_list("pk", flat=True))
        ruling.save(update_fields=["corrected"])


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0009_attempts_by_time")]

    operations = [
        migrations.AddField(
            model_name="wordruling", name="corrected", field=models.JSONField(default=list)
        ),
        migrations.RunPython(list_corrections, migrations.RunPython.noop),
    ]
