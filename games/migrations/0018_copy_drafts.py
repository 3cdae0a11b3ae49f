from typing import Any

from django.db import migrations


def copy_drafts(apps: Any, schema_editor: Any) -> None:
    """Store each draft in its game's row, under the sitting that now has its seat."""
    alias = schema_editor.connection.alias
    games, sittings, drafts = (
        apps.get_model("games", name).objects.using(alias) for name in ("Game", "Sitting", "Draft")
    )
    for draft in drafts.all():
        game = games.get(pk=draft.game_id)
        for sitting in sittings.filter(table=game.table_id, seat=draft.seat, left_at=None):
            stored = {"phase": draft.phase, "sequence": draft.sequence, "move": draft.move}
            game.drafts[str(sitting.pk)] = stored
            game.save(update_fields=["drafts"])


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0017_table_versions"),
    ]

    operations = [migrations.RunPython(copy_drafts, migrations.RunPython.noop)]
