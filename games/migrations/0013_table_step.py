from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0012_groups_and_weeks")]

    operations = [
        migrations.AddField(
            model_name="table", name="step", field=models.PositiveSmallIntegerField(null=True)
        ),
    ]
