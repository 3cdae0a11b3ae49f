"""What the database holds, by its own account. Its tables may be older or newer than the models."""

from collections.abc import Iterable

from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

# Sign-ins, which a stray backup must not hand out, and what a site makes afresh for itself.
APPS_LEFT_OUT = frozenset({"auth", "contenttypes", "ops", "sessions"})
# A site gets these rows merely by being started and visited.
_INCIDENTAL = frozenset({"classrooms_invitation", "classrooms_tablet", "classrooms_wrongguess"})
_DJANGOS = frozenset({"django_content_type", "django_migrations", "django_session"})
_SEQUENCE = """
    SELECT pg_get_serial_sequence(attrelid::regclass::text, attname) FROM pg_attribute
    WHERE attrelid = %s::regclass AND attidentity <> '' AND NOT attisdropped
"""


def migrations() -> list[tuple[str, str]]:
    return sorted(key for key in _applied() if key[0] not in APPS_LEFT_OUT)


def backed_up() -> list[str]:
    return _of_apps(app for app, _ in migrations())


def all_ours() -> list[str]:
    """A school may keep other tables in the same database."""
    djangos = _DJANGOS.intersection(connection.introspection.table_names())
    return [*_of_apps(app for app, _ in _applied()), *sorted(djangos)]


def hold_data() -> bool:
    with connection.cursor() as cursor:
        for table in set(backed_up()) - _INCIDENTAL:
            cursor.execute(f"SELECT 1 FROM {quoted(table)} LIMIT 1")
            if cursor.fetchall():
                return True
    return False


def quoted(*names: str) -> str:
    return ", ".join(map(connection.ops.quote_name, names))


def _applied() -> list[tuple[str, str]]:
    return list(MigrationRecorder(connection).applied_migrations())


def _of_apps(labels: Iterable[str]) -> list[str]:
    prefixes = tuple({f"{label}_" for label in labels})
    return [name for name in connection.introspection.table_names() if name.startswith(prefixes)]


def last_id(table: str) -> int:
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT seq FROM sqlite_sequence WHERE name = %s", [table])
        elif sequence := _sequence(table):
            cursor.execute(f"SELECT last_value FROM {sequence} WHERE is_called")
        else:
            return 0
        return max((last for (last,) in cursor.fetchall()), default=0)


def set_last_id(table: str, last: int) -> None:
    if not last:
        return
    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, last])
        else:
            cursor.execute("SELECT setval(%s, %s)", [_sequence(table), last])


def _sequence(table: str) -> str | None:
    with connection.cursor() as cursor:
        cursor.execute(_SEQUENCE, [quoted(table)])
        return next((name for (name,) in cursor.fetchall()), None)
