from django.apps.registry import Apps
from django.db import migrations, models


def mark_visitors(apps: Apps, schema_editor: object) -> None:
    teachers = apps.get_model("classrooms", "Teacher").objects
    teachers.filter(is_sample=True, name="Visitor").update(is_visitor=True)


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0013_placement_and_follow_ups"),
    ]

    operations = [
        migrations.AddField(
            model_name="teacher",
            name="is_visitor",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="classroom",
            name="joining",
            field=models.CharField(
                choices=[
                    ("name", "They tap their name"),
                    (
                        "pictures",
                        "They tap their name and picture password, or scan their sign-in card",
                    ),
                ],
                default="name",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="student",
            name="always_coach",
            field=models.BooleanField(
                default=False,
                help_text="In Pea Pods, they can always fix a misspelled word, whatever the rules.",
                verbose_name="second tries",
            ),
        ),
        migrations.AlterField(
            model_name="student",
            name="hide_timer",
            field=models.BooleanField(
                default=False,
                help_text="Their tablet shows no sand timer.",
                verbose_name="hide the timer",
            ),
        ),
        migrations.RunPython(mark_visitors, migrations.RunPython.noop),
    ]
