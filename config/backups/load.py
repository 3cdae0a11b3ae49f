"""Filling an empty database: tables as they were at the backup, its rows, then later migrations."""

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
from config.backups.tables import APPS_LEFT_OUT, quoted

# The file has these as both databases take them.
_PLAIN = (
    models.BooleanField,
    models.CharField,
    models.IntegerField,
    models.JSONField,
    models.TextField,
)


def check_migrations(backup: Backup) -> None:
    known = MigrationLoader(None).graph.nodes
    if not backup.manifest.migrations:
        raise archive.damaged(backup.path)
    if any(key not in known for key in backup.manifest.migrations):
        raise archive.newer(backup.path)


def load_as_it_was(backup: Backup) -> None:
    executor = _executor()
    graph = executor.loader.graph
    needed = (key for target in backup.manifest.migrations for key in graph.forwards_plan(target))
    plan: Any = [(graph.nodes[key], False) for key in dict.fromkeys(needed)]
    state = executor.migrate(None, plan=plan)
    then = {
        model._meta.db_table: model
        for model in state.apps.get_models(include_auto_created=True)
        if model._meta.app_label not in APPS_LEFT_OUT
    }
    if then.keys() != backup.manifest.tables.keys():
        raise archive.damaged(backup.path)
    try:
        with transaction.atomic():
            for model in then.values():
                _fill(model, backup)
            connection.check_constraints()
    except (DataError, IntegrityError, OverflowError, TypeError, ValidationError, ValueError) as e:
        # The error's own words may quote a row.
        why = f"holds rows that this database refuses ({type(e).__name__})."
        raise archive.Unusable(backup.path, why) from e


def migrate_on() -> None:
    executor = _executor()
    executor.migrate(executor.loader.graph.leaf_nodes())
    emit_post_migrate_signal(verbosity=0, interactive=False, db=connection.alias)


def _executor() -> MigrationExecutor:
    def settle(action: str, *_: object) -> None:
        # All share one transaction, and PostgreSQL alters no table that has checks pending.
        if action == "apply_success" and connection.vendor == "postgresql":
            connection.check_constraints()

    return MigrationExecutor(connections[connection.alias], settle)


def _fill(model: type[models.Model], backup: Backup) -> None:
    name = model._meta.db_table
    table = backup.manifest.tables[name]
    fields = {field.column: field for field in model._meta.local_concrete_fields}
    if sorted(table.columns) != sorted(map(str, fields)):
        raise archive.damaged(backup.path)
    rows = _converted(backup, name, [_converter(fields[column]) for column in table.columns])
    target = f"{quoted(name)} ({quoted(*table.columns)})"
    with connection.cursor() as cursor, connection.wrap_database_errors:
        cursor.execute(f"DELETE FROM {quoted(name)}")  # a migration may have put rows there
        if connection.vendor == "sqlite":
            places = ", ".join(["?"] * len(table.columns))
            # Django's own cursor would keep every row in memory.
            connection.connection.executemany(f"INSERT INTO {target} VALUES ({places})", rows)
        else:
            with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
    tables.set_last_id(name, table.last_id)


def _converted(
    backup: Backup, table: str, converters: list[Callable[[Any], Any] | None]
) -> Iterator[list[Any]]:
    needed = [(place, convert) for place, convert in enumerate(converters) if convert]
    for batch in backup.batches(table):
        for row in batch:
            for place, convert in needed:
                if row[place] is not None:
                    row[place] = convert(row[place])
            yield row


def _converter(field: "models.Field[Any, Any]") -> Callable[[Any], Any] | None:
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


@contextmanager
def postgresql_held() -> Iterator[None]:
    """One transaction, in which nobody else writes."""
    with transaction.atomic():
        if ours := tables.all_ours():
            with connection.cursor() as cursor:
                cursor.execute(f"LOCK TABLE {tables.quoted(*ours)}")
        yield


def empty_postgresql() -> None:
    if ours := tables.all_ours():
        with connection.cursor() as cursor:
            cursor.execute(f"DROP TABLE {tables.quoted(*ours)}")


@contextmanager
def spare_sqlite() -> Iterator[Path]:
    clear_spare()
    _spare_folder().mkdir(mode=0o700)
    try:
        yield _spare_folder() / "spare.sqlite3"
    finally:
        clear_spare()


def clear_spare() -> None:
    """A restore that was killed leaves it behind."""
    shutil.rmtree(_spare_folder(), ignore_errors=True)


@contextmanager
def using(spare: Path) -> Iterator[None]:
    """As the default database, since that is the one a migration's own code reaches for."""
    real = connections[DEFAULT_DB_ALIAS]
    stand_in = real.copy()
    options = {"init_command": "PRAGMA synchronous=OFF; PRAGMA secure_delete=ON"}
    stand_in.settings_dict.update(NAME=spare, OPTIONS=options)
    connections[DEFAULT_DB_ALIAS] = stand_in
    try:
        yield
    finally:
        stand_in.close()
        connections[DEFAULT_DB_ALIAS] = real


def copy_in(spare: Path) -> None:
    """In one transaction. Renaming would pair the new file with the old one's write-ahead log."""
    connection.ensure_connection()
    with connection.wrap_database_errors, closing(sqlite3.connect(spare)) as source:
        source.backup(connection.connection)
    connection.close()  # which empties the log


def move_sqlite_to(place: Path) -> None:
    connection.close()
    gc.collect()  # a connection that failed to open still holds the file, which Windows minds
    database = Path(connection.settings_dict["NAME"])
    place.mkdir(mode=0o700)
    for ending in ("-wal", "-shm", ""):
        if (file := database.with_name(database.name + ending)).exists():
            file.rename(place / file.name)


def _spare_folder() -> Path:
    return Path(settings.DATA_FOLDER, ".restoring")
