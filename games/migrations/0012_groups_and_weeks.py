import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0016_groups_and_weeks"),
        ("games", "0011_voice_version"),
    ]

    operations = [
        migrations.AddField(
            model_name="gamesession",
            name="group",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="sessions",
                to="classrooms.group",
            ),
        ),
    ]
