from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0006_practice_and_unanswered"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="student",
            options={"ordering": ["position", "short_name", "pk"]},
        ),
        migrations.AddField(
            model_name="attempt",
            name="former_classroom",
            field=models.BigIntegerField(db_index=True, null=True),
        ),
        migrations.AddField(
            model_name="card",
            name="is_outdated",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="student",
            name="joined_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="student",
            name="position",
            field=models.PositiveSmallIntegerField(default=0),
        ),
    ]
