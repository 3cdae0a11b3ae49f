from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("classrooms", "0020_merged_flowers")]

    operations = [
        migrations.AddField(
            model_name="student",
            name="earlier_absences",
            field=models.JSONField(blank=True, default=list, editable=False),
        ),
    ]
