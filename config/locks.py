"""Who may use the data: one process on a laptop, and one migration at a time on a server."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress

from django.conf import settings
from django.db import Error, connection
from filelock import FileLock, Timeout

from config import environment
from config.environment import SetupProblem

_FILE = "wordpods.lock"
_ADVISORY_KEY = int.from_bytes(b"wordpods")


def changing_tables() -> AbstractContextManager[None]:
    """A server's processes, which may be on different hosts, take turns. A laptop refuses."""
    return data_lock() if connection.vendor == "sqlite" else _advisory_lock("")


def reading_tables() -> AbstractContextManager[None]:
    """PostgreSQL shows an older snapshot no rows of a table that a migration has rewritten."""
    return nullcontext() if connection.vendor == "sqlite" else _advisory_lock("_shared")


@contextmanager
def data_lock() -> Iterator[None]:
    """Keeps a laptop's data to this process."""
    environment.prepare(settings.DATA_FOLDER)
    lock = FileLock(settings.DATA_FOLDER / _FILE, is_singleton=True)
    try:
        held = lock.acquire(timeout=0.2)  # `status` holds it for an instant
    except Timeout as error:
        raise SetupProblem(
            f"Wordpods is already running with the data in {settings.DATA_FOLDER}. "
            "Use that window, or close it first."
        ) from error
    with held:
        yield


def data_is_locked() -> bool:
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
