"""Clears erased data from SQLite's files. On PostgreSQL it does nothing.

`secure_delete` zeroes a deleted row, but two kinds of copy outlive it. The write-ahead log holds
earlier versions of its page, until a checkpoint truncates the log. And where SQLite once moved the
row to another page, the old page's free space may still hold it, until a VACUUM. That stops every
writer for a time that grows with the database, so it waits until no session is in play.
"""

import logging
import shutil
import time
from pathlib import Path
from typing import Any

from django.core.cache import cache
from django.db import DatabaseError, OperationalError, connection, transaction

from classrooms import signals

logger = logging.getLogger(__name__)

# For VACUUM to build its copy. Writing that back cannot be stopped, and takes time in proportion.
COPY_SECONDS = 2.0
RETRY_SECONDS = 15 * 60
_FAILED_CACHE_KEY = "vacuum-failed"
_SPARE_BYTES = 50 * 1024 * 1024
_READERS_WAIT_MS = 250


def record_erasure() -> None:
    """Mark a VACUUM as pending in this transaction, and truncate the log once that commits."""
    if connection.vendor == "sqlite":
        _set_erasure_count(_erasure_count() + 1)
        transaction.on_commit(lambda: _truncate_log(_READERS_WAIT_MS), robust=True)


def clear_erased_data() -> None:
    """Run a VACUUM if one is due, and truncate the log, which may have been busy before."""
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        if vacuum_is_due() and not cache.get(_FAILED_CACHE_KEY):
            vacuum(seconds=COPY_SECONDS)
        _truncate_log(0)


def vacuum_is_due() -> bool:
    """Return whether something was erased since the last VACUUM, and no session is in play."""
    return (
        connection.vendor == "sqlite"
        and _erasure_count() > 0
        and not any(answer for _, answer in signals.site_in_use.send(None))
    )


def vacuum(*, seconds: float | None = None) -> None:
    """Rebuild the database file, if that is due. Give up if its copy is not built in `seconds`.

    A failure is logged, and the VACUUM stays pending.
    """
    try:
        with _write_lock():  # so that no session opens between the check and the VACUUM
            if not vacuum_is_due():
                return
            cleared = _erasure_count()
            _check_free_space()
            _run_vacuum(seconds)
        with transaction.atomic():
            if _erasure_count() == cleared:  # or another erasure came in between
                _set_erasure_count(0)
        _truncate_log(_READERS_WAIT_MS)
    except DatabaseError as error:
        cache.set(_FAILED_CACHE_KEY, True, RETRY_SECONDS)
        logger.error("Erased records may still have copies in the database file: %s", error)


def _run_vacuum(seconds: float | None) -> None:
    if seconds is not None:
        stop_at = time.monotonic() + seconds
        connection.connection.set_progress_handler(lambda: time.monotonic() > stop_at, 10_000)
    try:
        _execute("VACUUM")
    except OperationalError as error:
        if getattr(error.__cause__, "sqlite_errorname", "") == "SQLITE_INTERRUPT":
            advice = "rebuilding it takes too long while Wordpods runs. Restart Wordpods."
            raise OperationalError(advice) from error
        raise
    finally:
        connection.connection.set_progress_handler(None, 0)


def _check_free_space() -> None:
    """Raise rather than fill the disk. VACUUM writes a temporary copy, and another to the log."""
    database = Path(connection.settings_dict["NAME"])
    needed = 2 * database.stat().st_size + _SPARE_BYTES
    if shutil.disk_usage(database.parent).free < needed:
        raise OperationalError(f"rebuilding it needs {needed >> 20} MiB of free disk space.")


def _truncate_log(wait_ms: int) -> None:
    """Checkpoint and truncate the log, unless a reader still needs it after `wait_ms`."""
    with _write_lock():
        usual_wait = _execute("PRAGMA busy_timeout")
        _execute(f"PRAGMA busy_timeout={wait_ms:d}")  # every move waits for as long as this does
        try:
            _execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            _execute(f"PRAGMA busy_timeout={usual_wait:d}")


def _erasure_count() -> int:
    """Return the number of erasures since the last VACUUM.

    It is kept in the file's header and not in a table, since it describes this file. It commits
    with the erasure, and is in no backup.
    """
    return int(_execute("PRAGMA user_version"))


def _set_erasure_count(count: int) -> None:
    _execute(f"PRAGMA user_version={count:d}")


def _write_lock() -> Any:
    return connection.write_lock()  # type: ignore[attr-defined]  # of config.backends.sqlite


def _execute(sql: str) -> Any:
    """Run a statement, and return its first value if it has one."""
    with connection.cursor() as cursor:
        row = cursor.execute(sql).fetchone()
    return row[0] if row else None
