from contextlib import nullcontext
from typing import Any

from django.conf import settings
from django.core.management.commands import migrate

from config import locks
from config.backups import automatic
from config.server.startup import has_pending_migrations


class Command(migrate.Command):
    help = "Bring the database's tables up to date. `serve` does this by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        only_looks = options["plan"] or options["check_unapplied"]
        with locks.schema_write_lock():
            # A named migration may be an earlier one, which drops what came after it.
            changes = not only_looks and (options["migration_name"] or has_pending_migrations())
            with (
                automatic.backup_before_upgrade()
                if changes and settings.ON_LAPTOP
                else nullcontext()
            ):
                super().handle(*args, **options)
