from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0018_remove_chosen_list"),
        ("games", "0013_table_step"),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name="gamesession",
            name="one_open_session",
        ),
        migrations.AddField(
            model_name="gamesession",
            name="group_name",
            field=models.CharField(blank=True, default="", max_length=20),
        ),
        migrations.AddField(
            model_name="gamesession",
            name="set_for",
            field=models.ManyToManyField(related_name="checks_set", to="classrooms.student"),
        ),
        migrations.AddField(
            model_name="gamesession",
            name="starts_on_joining",
            field=models.BooleanField(default=False),
        ),
        migrations.AddConstraint(
            model_name="gamesession",
            constraint=models.UniqueConstraint(
                condition=models.Q(
                    ("group_name", ""),
                    ("makes_up", None),
                    ("status__in", ["lobby", "playing"]),
                    models.Q(("mode", "solo"), _negated=True),
                ),
                fields=("classroom",),
                name="one_open_for_a_class",
            ),
        ),
        migrations.AddConstraint(
            model_name="gamesession",
            constraint=models.UniqueConstraint(
                condition=models.Q(("makes_up", None), ("status__in", ["lobby", "playing"])),
                fields=("group",),
                name="one_open_for_a_group",
            ),
        ),
        migrations.AddConstraint(
            model_name="gamesession",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status__in", ["lobby", "playing"])),
                fields=("makes_up",),
                name="one_open_make_up",
            ),
        ),
    ]
