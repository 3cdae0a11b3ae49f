"""The database steps of a restore: load a backup's rows, and put them in place of the site's.

PostgreSQL is emptied and loaded in one transaction. SQLite is loaded in a temporary file, which
is then copied over the site's database.
"""

import gc
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management.sql import emit_post_migrate_signal
from django.db import (
    DEFAULT_DB_ALIAS,
    DataError,
    IntegrityError,
    connection,
    connections,
    models,
    transaction,
)
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from config.backups import archive, tables
from config.backups.archive import Backup
from config.backups.tables import EXCLUDED_APPS, quoted

# The file has these as both databases take them.
_PLAIN = (
    models.BooleanField,
    models.CharField,
    models.IntegerField,
    models.JSONField,
    models.TextField,
)


def check_migrations(backup: Backup) -> None:
    """Refuse a backup that names no migrations, or one that this release lacks."""
    known = MigrationLoader(None).graph.nodes
    if not backup.manifest.migrations:
        raise archive.damaged_error(backup.path)
    if any(key not in known for key in backup.manifest.migrations):
        raise archive.too_new_error(backup.path)


def load_backup(backup: Backup) -> None:
    """Create the tables as they were at the backup, in an empty database, and insert its rows."""
    executor = _executor()
    graph = executor.loader.graph
    needed = (key for target in backup.manifest.migrations for key in graph.forwards_plan(target))
    plan: Any = [(graph.nodes[key], False) for key in dict.fromkeys(needed)]
    state = executor.migrate(None, plan=plan)
    old_models = {
        model._meta.db_table: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.app_label not in EXCLUDED_APPS
    }
    if old_models.keys() != backup.manifest.tables.keys():
        raise archive.damaged_error(backup.path)
    try:
        with transaction.atomic():
            for model in old_models.values():
                _load_table(model, backup)
            connection.check_constraints()
    except (DataError, IntegrityError, OverflowError, TypeError, ValidationError, ValueError) as e:
        # The error's own words may quote a row.
        why = f"holds rows that this database refuses ({type(e).__name__})."
        raise archive.UnusableBackup(backup.path, why) from e


def migrate_to_latest() -> None:
    """Apply the migrations that came after the backup."""
    executor = _executor()
    executor.migrate(executor.loader.graph.leaf_nodes())
    emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)


@contextmanager
def lock_postgresql() -> Iterator[None]:
    """Open a transaction in which nobody else can use the site's tables."""
    with transaction.atomic():
        if names := tables.site_tables():
            with connection.cursor() as cursor:
                cursor.execute(f"LOCK TABLE {quoted(*names)}")
        yield


def drop_postgresql_tables() -> None:
    if names := tables.site_tables():
        with connection.cursor() as cursor:
            cursor.execute(f"DROP TABLE {quoted(*names)}")


@contextmanager
def temporary_sqlite() -> Iterator[Path]:
    """Yield the path for a temporary database, and remove it afterwards."""
    remove_temporary_sqlite()
    _temporary_folder().mkdir(mode=0o700)
    try:
        yield _temporary_folder() / "spare.sqlite3"
    finally:
        remove_temporary_sqlite()


def remove_temporary_sqlite() -> None:
    """Remove the temporary database, which a restore that was killed leaves behind."""
    shutil.rmtree(_temporary_folder(), ignore_errors=True)


@contextmanager
def use_as_default_database(temporary: Path) -> Iterator[None]:
    """Make a SQLite file the default database, since that is the one which migrations use."""
    real = connections[DEFAULT_DB_ALIAS]
    replacement = real.copy()
    options = {"init_command": "PRAGMA synchronous=OFF; PRAGMA secure_delete=ON"}
    replacement.settings_dict.update(NAME=temporary, OPTIONS=options)
    connections[DEFAULT_DB_ALIAS] = replacement
    try:
        yield
    finally:
        replacement.close()
        connections[DEFAULT_DB_ALIAS] = real


def copy_sqlite_from(temporary: Path) -> None:
    """Copy a SQLite file over the site's database, in one transaction.

    Renaming would pair the new file with the old one's write-ahead log.
    """
    connection.ensure_connection()
    with connection.wrap_database_errors, closing(sqlite3.connect(temporary)) as source:
        source.backup(connection.connection)
    connection.close()  # which empties the log


def move_sqlite_to(destination: Path) -> None:
    """Move the site's database files into a new folder."""
    connection.close()
    gc.collect()  # a connection that failed to open still holds the file, which Windows minds
    database = Path(connection.settings_dict["NAME"])
    destination.mkdir(mode=0o700)
    for ending in ("-wal", "-shm", ""):
        if (file := database.with_name(database.name + ending)).exists():
            file.rename(destination / file.name)


def run_deferred_checks(action: str, *_: object) -> None:
    """A progress callback for migrations that share one transaction.

    PostgreSQL alters no table that has checks pending.
    """
    if action.endswith("apply_success") and connection.vendor == "postgresql":
        connection.check_constraints()


def _executor() -> MigrationExecutor:
    return MigrationExecutor(connections[connection.alias], run_deferred_checks)


def _load_table(model: type[models.Model], backup: Backup) -> None:
    name = model._meta.db_table
    table = backup.manifest.tables[name]
    fields = {field.column: field for field in model._meta.local_concrete_fields}
    if sorted(table.columns) != sorted(map(str, fields)):
        raise archive.damaged_error(backup.path)
    rows = _converted_rows(backup, name, [_converter(fields[column]) for column in table.columns])
    target = f"{quoted(name)} ({quoted(*table.columns)})"
    with connection.cursor() as cursor, connection.wrap_database_errors:
        cursor.execute(f"DELETE FROM {quoted(name)}")  # a migration may have put rows there
        if connection.vendor == "sqlite":
            placeholders = ", ".join(["?"] * len(table.columns))
            # Django's own cursor would keep every row in memory.
            connection.connection.executemany(f"INSERT INTO {target} VALUES ({placeholders})", rows)
        else:
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
    tables.set_last_id(name, table.last_id)


def _converted_rows(
    backup: Backup, table: str, converters: list[Callable[[Any], Any] | None]
) -> Iterator[list[Any]]:
    needed = [(index, convert) for index, convert in enumerate(converters) if convert]
    for batch in backup.batches(table):
        for row in batch:
            for index, convert in needed:
                if row[index] is not None:
                    row[index] = convert(row[index])
            yield row


def _converter(field: "models.Field[Any, Any]") -> Callable[[Any], Any] | None:
    """Return what turns a field's value in the file into the database's, or None if it suits."""
    database = connections[connection.alias]  # found once, and not for each value
    if isinstance(field, models.ForeignKey):
        return _converter(field.target_field)
    if isinstance(field, _PLAIN):
        return None
    if isinstance(field, models.DateTimeField):
        return lambda text: database.ops.adapt_datetimefield_value(datetime.fromisoformat(text))
    if isinstance(field, models.DurationField):
        return lambda number: field.get_db_prep_value(timedelta(microseconds=number), database)
    return lambda value: field.get_db_prep_value(field.to_python(value), database)


def _temporary_folder() -> Path:
    return Path(settings.DATA_FOLDER, ".restoring")
