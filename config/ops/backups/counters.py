"""The last id that each table gave out. It is above the highest id when rows have been deleted."""

from django.db import connection

from config.ops.backups.tables import quoted

_SEQUENCE = """
    SELECT pg_get_serial_sequence(attrelid::regclass::text, attname) FROM pg_attribute
    WHERE attrelid = %s::regclass AND attidentity <> '' AND NOT attisdropped
"""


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
