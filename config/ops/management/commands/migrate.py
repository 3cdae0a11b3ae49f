from contextlib import nullcontext
from typing import Any

from django.conf import settings
from django.core.management.commands import migrate

from config import locks
from config.backups import automatic
from config.server.startup import migrations_are_owed


class Command(migrate.Command):
    help = "Bring the database's tables up to date. `serve` does this by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        only_looks = options["plan"] or options["check_unapplied"]
        with locks.changing_tables():
            # A named migration may be an earlier one, which drops what came after it.
            changes = not only_looks and (options["migration_name"] or migrations_are_owed())
            with automatic.before_upgrade() if changes and settings.ON_LAPTOP else nullcontext():
                super().handle(*args, **options)
