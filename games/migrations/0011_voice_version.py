from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_tablet_holders"),
    ]

    operations = [
        migrations.AddField(
            model_name="gamesession",
            name="voice_version",
            field=models.CharField(blank=True, default="", max_length=16),
        ),
    ]
