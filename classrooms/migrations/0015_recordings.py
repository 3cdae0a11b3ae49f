import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0014_demo_visitors"),
    ]

    operations = [
        migrations.CreateModel(
            name="Recording",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=200)),
                ("key", models.CharField(max_length=16)),
                ("token", models.CharField(max_length=32, unique=True)),
                ("seconds", models.FloatField()),
                ("recorded_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("audio", models.BinaryField()),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="recordings",
                        to="classrooms.classroom",
                    ),
                ),
            ],
            options={
                "ordering": ["recorded_at", "pk"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("classroom", "key"), name="one_recording_a_text"
                    )
                ],
            },
        ),
    ]
