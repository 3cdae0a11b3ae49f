"""Reading every row as of one moment, in the same form from either database."""

from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager

from django.db import connection, transaction

from config.ops import locks
from config.ops.backups.archive import Row
from config.ops.backups.tables import quoted

_ROWS_A_BATCH = 500
# By a column's type. SQLite already keeps JSON as text, and durations as microseconds.
_EXPRESSIONS = {
    "datetime": "replace({}, ' ', 'T') || 'Z'",
    "interval": "(extract(epoch FROM {}) * 1000000)::bigint",
    "jsonb": "{}::text",
}
_COLUMNS = {
    "sqlite": "SELECT name, type FROM pragma_table_info(%s) ORDER BY pk DESC, cid",
    "postgresql": """
        SELECT attname, atttypid::regtype::text FROM pg_attribute
        WHERE attrelid = quote_ident(%s)::regclass AND attnum > 0 AND NOT attisdropped
        ORDER BY attnum
    """,
}


@contextmanager
def held() -> Iterator[None]:
    """Others go on writing meanwhile, unseen."""
    if connection.in_atomic_block:  # a restore's, which has locked every table
        yield
    elif connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")  # `atomic` would take the one write lock
            try:
                yield
            finally:
                connection.rollback()
    else:
        with locks.reading_tables(), transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield


def columns(table: str) -> dict[str, str]:
    """Each one's type, by its name."""
    with connection.cursor() as cursor:
        cursor.execute(_COLUMNS[connection.vendor], [table])
        return dict(cursor.fetchall())


def batches(table: str, types: dict[str, str]) -> Generator[Sequence[Row], None, None]:
    values = (_EXPRESSIONS.get(kind, "{}").format(quoted(name)) for name, kind in types.items())
    with connection.chunked_cursor() as cursor:
        cursor.execute(f"SELECT {', '.join(values)} FROM {quoted(table)} ORDER BY 1")
        while rows := cursor.fetchmany(_ROWS_A_BATCH):
            yield rows
