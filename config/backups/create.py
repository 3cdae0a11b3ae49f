"""Making a backup. The file is whole and on the disk before it gets its name."""

import errno
import os
import shutil
import tempfile
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.db import connection, transaction
from django.utils import timezone

from config import locks
from config.backups import archive, tables
from config.backups.archive import Manifest, Row
from config.backups.tables import quoted

UNFINISHED = ".partial"
ROOM_FOR_LESSONS = 50 * 1024 * 1024  # bytes that a backup leaves free on a laptop's own disk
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


def write(path: Path, *, between_batches: Callable[[], None] = lambda: None) -> Manifest:
    def paced(batches: Iterable[Sequence[Row]]) -> Iterator[Sequence[Row]]:
        for batch in batches:
            _leave_room(path.parent)
            yield batch
            between_batches()

    with (
        _whole_or_absent(path) as file,
        ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as zipped,
        held(),
    ):
        manifest = Manifest(
            archive.PRODUCT, archive.FORMAT, timezone.now(), tables.migrations(), tables={}
        )
        for table in tables.backed_up():
            types = columns(table)
            with closing(read_batches(table, types)) as batches:
                rows, checksum = archive.write_rows(zipped, table, paced(batches))
            last_id = tables.last_id(table)
            manifest.tables[table] = archive.Table(list(types), rows, checksum, last_id)
        archive.write_manifest(zipped, manifest)
    return manifest


def _leave_room(folder: Path) -> None:
    if (
        settings.ON_LAPTOP
        and shutil.disk_usage(folder).free < ROOM_FOR_LESSONS
        and folder.stat().st_dev == settings.DATA_FOLDER.stat().st_dev
    ):
        raise OSError(errno.ENOSPC, "The disk is nearly full")


@contextmanager
def _whole_or_absent(path: Path) -> Iterator[IO[bytes]]:
    handle, name = tempfile.mkstemp(UNFINISHED, ".wordpods-", path.parent)  # with mode 0600
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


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


def read_batches(table: str, types: dict[str, str]) -> Generator[Sequence[Row], None, None]:
    values = (_EXPRESSIONS.get(kind, "{}").format(quoted(name)) for name, kind in types.items())
    with connection.chunked_cursor() as cursor:
        cursor.execute(f"SELECT {', '.join(values)} FROM {quoted(table)} ORDER BY 1")
        while rows := cursor.fetchmany(_ROWS_A_BATCH):
            yield rows
