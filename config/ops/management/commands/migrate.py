from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from django.conf import settings
from django.core.management.commands import migrate
from django.db import connection, transaction

from config import locks
from config.backups import automatic, load, tables
from config.server.startup import has_pending_migrations


class Command(migrate.Command):
    help = "Bring the database's tables up to date. `serve` does this by itself."

    def handle(self, *args: Any, **options: Any) -> None:
        only_looks = options["plan"] or options["check_unapplied"]
        with locks.schema_write_lock(), ExitStack() as guards:
            # A named migration may be an earlier one, which drops what came after it.
            if not only_looks and (options["migration_name"] or has_pending_migrations()):
                if settings.ON_LAPTOP:
                    guards.enter_context(automatic.backup_before_upgrade())
                guards.enter_context(_one_transaction())
                if settings.ON_LAPTOP:
                    tables.drop_unrecorded_empty_tables()
            super().handle(*args, **options)

    def migration_progress_callback(self, action: str, *args: Any, **kwargs: Any) -> None:
        load.run_deferred_checks(action)
        super().migration_progress_callback(action, *args, **kwargs)


@contextmanager
def _one_transaction() -> Iterator[None]:
    """Apply all migrations or none.

    Django records some migrations only after their own commit. Stopped in between, it would try
    them again at every start, and fail.
    """
    # SQLite alters tables only with these checks off, and cannot turn them off in a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        yield
