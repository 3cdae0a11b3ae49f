"""Filling an empty database: tables as they were at the backup, its rows, then later migrations."""

from collections.abc import Callable, Iterator
from datetime import datetime, timedelta
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.sql import emit_post_migrate_signal
from django.db import DataError, IntegrityError, connection, connections, models, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader

from config.ops.backups import archive, counters
from config.ops.backups.archive import Backup
from config.ops.backups.tables import APPS_LEFT_OUT, quoted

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
    counters.set_last_id(name, table.last_id)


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
