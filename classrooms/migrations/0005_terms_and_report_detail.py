import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0004_report_job"),
    ]

    operations = [
        migrations.AddField(
            model_name="attempt",
            name="vouched",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="report",
            name="detail",
            field=models.JSONField(null=True),
        ),
        migrations.CreateModel(
            name="Term",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("first", models.DateField()),
                ("last", models.DateField()),
                (
                    "classroom",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="terms",
                        to="classrooms.classroom",
                    ),
                ),
            ],
            options={
                "ordering": ["first", "pk"],
            },
        ),
    ]
