"""Writes a backup from one snapshot of the database, while the site goes on running."""

import errno
import os
import shutil
import sys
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

MIN_FREE_BYTES = 50 * 1024 * 1024  # bytes that a backup leaves free on a laptop's own disk
_PARTIAL_PREFIX, _PARTIAL_SUFFIX = ".wordpods-", ".partial"
_BATCH_ROWS = 500
_BATCH_FILES = 20  # rows that each hold a file, such as a recording
_FILE_TYPES = frozenset({"BLOB", "bytea"})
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


def write_backup(path: Path, *, between_batches: Callable[[], None] = lambda: None) -> Manifest:
    """Write every table to `path`. The file gets its name only once it is whole and on the disk."""

    def paced(batches: Iterable[Sequence[Row]]) -> Iterator[Sequence[Row]]:
        for batch in batches:
            _check_free_space(path.parent)
            yield batch
            between_batches()

    with (
        _atomic_write(path) as file,
        ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as zipped,
        read_snapshot(),
    ):
        manifest = Manifest(
            archive.PRODUCT, archive.FORMAT, timezone.now(), tables.applied_migrations(), tables={}
        )
        for table in tables.backup_tables():
            types = column_types(table)
            with closing(read_batches(table, types)) as batches:
                kept = () if table in tables.EMPTIED_TABLES else paced(batches)
                rows, checksum = archive.write_rows(zipped, table, kept)
            last_id = tables.last_id(table)
            manifest.tables[table] = archive.Table(list(types), rows, checksum, last_id)
        archive.write_manifest(zipped, manifest)
    return manifest


@contextmanager
def read_snapshot() -> Iterator[None]:
    """Read from one snapshot of the database, without blocking writers."""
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
        with locks.schema_read_lock(), transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            yield


def column_types(table: str) -> dict[str, str]:
    """Return each column's database type, by its name."""
    with connection.cursor() as cursor:
        cursor.execute(_COLUMNS[connection.vendor], [table])
        return dict(cursor.fetchall())


def read_batches(table: str, types: dict[str, str]) -> Generator[Sequence[Row], None, None]:
    """Yield a table's rows, in a form that is the same for both databases."""
    values = (_EXPRESSIONS.get(kind, "{}").format(quoted(name)) for name, kind in types.items())
    size = _BATCH_ROWS if _FILE_TYPES.isdisjoint(types.values()) else _BATCH_FILES
    with connection.chunked_cursor() as cursor:
        cursor.execute(f"SELECT {', '.join(values)} FROM {quoted(table)} ORDER BY 1")
        while rows := cursor.fetchmany(size):
            yield rows


def remove_abandoned_partials(folder: Path) -> None:
    """Delete what killed backups left in a folder. One that is being written is locked."""
    for path in folder.glob(f"{_PARTIAL_PREFIX}*{_PARTIAL_SUFFIX}"):
        with suppress(OSError):
            with path.open("rb") as file:
                _lock(file)
            path.unlink()


def _lock(file: IO[bytes]) -> None:
    """Lock a file until it is closed, or raise OSError. Windows deletes no open file anyway."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


def _check_free_space(folder: Path) -> None:
    """Raise OSError rather than fill the disk that holds a laptop's data."""
    if (
        settings.ON_LAPTOP
        and shutil.disk_usage(folder).free < MIN_FREE_BYTES
        and folder.stat().st_dev == settings.DATA_FOLDER.stat().st_dev
    ):
        raise OSError(errno.ENOSPC, "The disk is nearly full")


@contextmanager
def _atomic_write(path: Path) -> Iterator[IO[bytes]]:
    """Yield a temporary file, which replaces `path` only if all goes well."""
    remove_abandoned_partials(path.parent)
    handle, name = tempfile.mkstemp(_PARTIAL_SUFFIX, _PARTIAL_PREFIX, path.parent)  # mode 0600
    try:
        with os.fdopen(handle, "wb") as file:
            with suppress(OSError):  # some network disks have no locks
                _lock(file)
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
