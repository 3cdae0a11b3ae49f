from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("classrooms", "0019_undo_and_untaught_records"),
    ]

    operations = [
        migrations.AddField(
            model_name="student",
            name="merged_flowers",
            field=models.JSONField(blank=True, default=dict, editable=False),
        ),
    ]
