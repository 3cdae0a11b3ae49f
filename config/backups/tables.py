"""Lists the database's tables and migrations, and reads and sets the tables' id sequences.

It asks the database and not the models, since the tables may be older or newer than they are.
"""

from collections.abc import Iterable

from django.apps import apps
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

# Sign-ins, which a stray backup must not hand out, and what a site makes afresh for itself.
EXCLUDED_APPS = frozenset({"auth", "contenttypes", "ops", "sessions"})
# A backup has these tables, but not their rows, which are built again on request.
EMPTIED_TABLES = frozenset({"classrooms_reportjob"})
# A site gets these rows merely by being started and visited.
_INCIDENTAL_TABLES = frozenset(
    {"classrooms_invitation", "classrooms_tablet", "classrooms_wrongguess"}
)
_DJANGO_TABLES = frozenset({"django_content_type", "django_migrations", "django_session"})
_SEQUENCE = """
    SELECT pg_get_serial_sequence(attrelid::regclass::text, attname) FROM pg_attribute
    WHERE attrelid = %s::regclass AND attidentity <> '' AND NOT attisdropped
"""


def applied_migrations() -> list[tuple[str, str]]:
    """Return the applied migrations of the apps that are backed up."""
    return sorted(key for key in _applied() if key[0] not in EXCLUDED_APPS)


def backup_tables() -> list[str]:
    """Return the tables that a backup holds."""
    return _tables_of_apps(app for app, _ in applied_migrations())


def site_tables() -> list[str]:
    """Return all of Wordpods' tables. A school may keep others in the same database."""
    django_tables = _DJANGO_TABLES.intersection(connection.introspection.table_names())
    return [*_tables_of_apps(app for app, _ in _applied()), *sorted(django_tables)]


def has_data() -> bool:
    """Return whether the site holds anything that a restore would lose."""
    return any(map(_has_rows, set(backup_tables()) - _INCIDENTAL_TABLES))


def drop_unrecorded_empty_tables() -> None:
    """Drop what is left of an app's first migration, if an earlier release was stopped in it."""
    unrecorded = {app.label for app in apps.get_app_configs()} - {app for app, _ in _applied()}
    for table in _tables_of_apps(unrecorded):
        if not _has_rows(table):
            with connection.cursor() as cursor:
                cursor.execute(f"DROP TABLE {quoted(table)}")


def quoted(*names: str) -> str:
    return ", ".join(map(connection.ops.quote_name, names))


def last_id(table: str) -> int:
    """Return the highest id that a table has ever given out, or 0."""
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT seq FROM sqlite_sequence WHERE name = %s", [table])
        elif sequence := _sequence(table):
            cursor.execute(f"SELECT last_value FROM {sequence} WHERE is_called")
        else:
            return 0
        return max((last for (last,) in cursor.fetchall()), default=0)


def set_last_id(table: str, last: int) -> None:
    """Make a table's next id follow `last`."""
    if not last:
        return
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        else:
            cursor.execute("SELECT setval(%s, %s)", [_sequence(table), last])


def _has_rows(table: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {quoted(table)} LIMIT 1")
        return bool(cursor.fetchall())


def _applied() -> list[tuple[str, str]]:
    return list(MigrationRecorder(connection).applied_migrations())


def _tables_of_apps(labels: Iterable[str]) -> list[str]:
    prefixes = tuple({f"{label}_" for label in labels})
    return [name for name in connection.introspection.table_names() if name.startswith(prefixes)]


def _sequence(table: str) -> str | None:
    with connection.cursor() as cursor:
        cursor.execute(_SEQUENCE, [quoted(table)])
        return next((name for (name,) in cursor.fetchall()), None)
