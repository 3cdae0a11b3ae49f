import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0015_recordings"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="support",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="classroom",
            name="lesson_order",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="student",
            name="short_list",
            field=models.BooleanField(
                default=False,
                help_text="They get half of each week’s words.",
                verbose_name="a shorter list",
            ),
        ),
        migrations.CreateModel(
            name="Group",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(default="Maple", max_length=20)),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="groups",
                        to="classrooms.classroom",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddField(
            model_name="student",
            name="group",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="classrooms.group",
            ),
        ),
        migrations.CreateModel(
            name="Week",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("started_on", models.DateField()),
                ("lesson", models.CharField(blank=True, max_length=40)),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="weeks",
                        to="classrooms.group",
                    ),
                ),
                (
                    "word_list",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="weeks",
                        to="classrooms.wordlist",
                    ),
                ),
            ],
            options={
                "ordering": ["started_on", "pk"],
                "constraints": [
                    models.UniqueConstraint(fields=("group", "started_on"), name="one_week_a_day")
                ],
            },
        ),
    ]
