from django.db import migrations, models


class Migration(migrations.Migration):
    """Renames two models in Python only. Their tables keep their names."""

    dependencies = [("games", "0002_timer_lateness")]

    operations = [
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.AlterModelTable("arrival", "games_arrival"),
                migrations.AlterModelTable("occupancy", "games_occupancy"),
                migrations.RenameModel("Arrival", "Participant"),
                migrations.RenameModel("Occupancy", "Sitting"),
                migrations.AlterField(
                    "participant",
                    "session",
                    models.ForeignKey(
                        "games.gamesession", models.CASCADE, related_name="participants"
                    ),
                ),
                migrations.AlterField(
                    "participant",
                    "student",
                    models.ForeignKey(
                        "classrooms.student", models.CASCADE, related_name="participants"
                    ),
                ),
                migrations.AlterField(
                    "participant",
                    "tablet",
                    models.ForeignKey(
                        "classrooms.tablet", models.SET_NULL, null=True, related_name="participants"
                    ),
                ),
                migrations.AlterField(
                    "participant",
                    "table",
                    models.ForeignKey(
                        "games.table", models.SET_NULL, null=True, related_name="participants"
                    ),
                ),
                migrations.AlterField(
                    "sitting",
                    "table",
                    models.ForeignKey("games.table", models.CASCADE, related_name="sittings"),
                ),
                migrations.AlterField(
                    "sitting",
                    "student",
                    models.ForeignKey(
                        "classrooms.student", models.SET_NULL, null=True, related_name="sittings"
                    ),
                ),
            ]
        )
    ]
