from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0016_game_misses"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="version",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="game",
            name="finish_pending",
            field=models.BooleanField(default=False),
        ),
        migrations.AddIndex(
            model_name="game",
            index=models.Index(
                condition=models.Q(("finish_pending", True)),
                fields=["table"],
                name="finish_pending",
            ),
        ),
        # This frees the name `drafts` for the column.
        migrations.AlterField(
            model_name="draft",
            name="game",
            field=models.ForeignKey(on_delete=models.CASCADE, related_name="+", to="games.game"),
        ),
        migrations.AddField(
            model_name="game",
            name="drafts",
            field=models.JSONField(default=dict),
        ),
    ]
