"""Locks that allow one process on a laptop, and one migration or restore at a time on a server."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress

from django.conf import settings
from django.db import Error, connection
from filelock import FileLock, Timeout

from config import environment
from config.environment import SetupError

_FILE = "wordpods.lock"
_ADVISORY_KEY = int.from_bytes(b"wordpods")


def schema_write_lock() -> AbstractContextManager[None]:
    """Lock the schema for a migration or a restore. A server waits its turn; a laptop refuses."""
    return data_lock() if connection.vendor == "sqlite" else _advisory_lock("")


def schema_read_lock() -> AbstractContextManager[None]:
    """Keep migrations out during a backup.

    PostgreSQL shows an older snapshot no rows of a table that a migration has rewritten.
    """
    return nullcontext() if connection.vendor == "sqlite" else _advisory_lock("_shared")


@contextmanager
def data_lock() -> Iterator[None]:
    """Lock a laptop's data folder for this process, or raise SetupError if another has it."""
    environment.ensure_writable(settings.DATA_FOLDER)
    lock = FileLock(settings.DATA_FOLDER / _FILE, is_singleton=True)
    try:
        acquired = lock.acquire(timeout=0.2)  # `status` holds it for an instant
    except Timeout as error:
        raise SetupError(
            f"Wordpods is already running with the data in {settings.DATA_FOLDER}. "
            "Use that window, or close it first."
        ) from error
    with acquired:
        yield


def data_is_locked() -> bool:
    environment.ensure_writable(settings.DATA_FOLDER)
    try:
        with FileLock(settings.DATA_FOLDER / _FILE, timeout=0):
            return False
    except Timeout:
        return True


@contextmanager
def _advisory_lock(kind: str) -> Iterator[None]:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT pg_advisory_lock{kind}(%s)", [_ADVISORY_KEY])
    try:
        yield
    finally:
        # A connection that is lost takes its lock along.
        with suppress(Error), connection.cursor() as cursor:
            cursor.execute(f"SELECT pg_advisory_unlock{kind}(%s)", [_ADVISORY_KEY])
