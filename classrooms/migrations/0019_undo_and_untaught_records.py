import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0018_remove_chosen_list"),
    ]

    operations = [
        migrations.AddField(
            model_name="week",
            name="replaced",
            field=models.JSONField(null=True),
        ),
        migrations.CreateModel(
            name="UntaughtRecord",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("until", models.DateField()),
                ("skills", models.JSONField(null=True)),
                (
                    "student",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="untaught_records",
                        to="classrooms.student",
                    ),
                ),
            ],
            options={
                "ordering": ["until"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("student", "until"), name="one_untaught_record_a_day"
                    )
                ],
            },
        ),
    ]
