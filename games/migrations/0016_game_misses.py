from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0015_dealing_notes"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="misses",
            field=models.JSONField(default=dict),
        ),
    ]
