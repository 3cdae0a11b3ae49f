"""A laptop's automatic backups, and the record of how the last backup of any kind went.

A backup that fails is recorded for `status`, and stops nothing.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

from django.db import DatabaseError, transaction
from django.utils import timezone

from config.backups import create, folder, tables
from config.backups.folder import Kind
from config.ops.models import LastBackup

logger = logging.getLogger(__name__)
RETRY_DELAY = timedelta(minutes=15)
stopping = threading.Event()  # Python waits for a worker's task before it exits


class _Stopped(BaseException):
    """The server is shutting down. It is no failure: the next start makes the backup."""


def back_up_if_due() -> None:
    """Make today's backup, unless it exists, the site is empty, or one has just failed."""
    today = timezone.localdate()
    if any(each.kind is Kind.DAILY and each.at.date() == today for each in folder.list_backups()):
        return
    now = timezone.now()
    just_failed = LastBackup.objects.filter(failed=True, at__range=(now - RETRY_DELAY, now))
    if tables.has_data() and not just_failed.exists():
        with suppress(_Stopped):
            record_outcome = _back_up(Kind.DAILY, between_batches=_throttle())
            record_outcome()


@contextmanager
def backup_before_upgrade() -> Iterator[None]:
    """Back the site up before the enclosed migration, and record the outcome after it."""
    if not tables.has_data():
        yield
        return
    record_outcome = _back_up(Kind.BEFORE_UPGRADE, between_batches=lambda: None)
    try:
        yield
    finally:
        record_outcome()  # only now is its table sure to be there


def record_success(path: Path, at: datetime) -> None:
    """Record a backup for `status`, and clear any earlier failure."""
    # The disk may be full, or the tables older than this one.
    with suppress(DatabaseError), transaction.atomic():
        LastBackup.objects.filter(failed=True).delete()
        LastBackup(failed=False, at=at, file=str(path)).save()


def record_failure(path: Path, error: Exception) -> None:
    """Record a failed backup for `status`."""
    with suppress(DatabaseError):
        LastBackup(
            failed=True, at=timezone.now(), file=str(path), reason=describe_error(error)
        ).save()


def describe_error(error: Exception) -> str:
    """Describe an error without its message, which may quote a row."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    if isinstance(error, DatabaseError):
        return "The database could not be read"
    return type(error).__name__


def _back_up(kind: Kind, *, between_batches: Callable[[], None]) -> Callable[[], None]:
    """Write a backup, and return a function that records the outcome."""
    path = folder.new_path(kind)
    try:
        folder.ensure_exists()
        manifest = create.write_backup(path, between_batches=between_batches)
    except Exception as error:
        reason = describe_error(error)
        logger.warning("The %s backup failed: %s. Wordpods goes on without it.", kind, reason)
        return partial(record_failure, path, error)
    return partial(record_success, path, manifest.made_at)


def _throttle() -> Callable[[], None]:
    """Return a function that sleeps as long as the last batch took, so that games stay quick."""
    began = time.monotonic()

    def rest() -> None:
        nonlocal began
        if stopping.wait(min(time.monotonic() - began, 0.1)):
            raise _Stopped
        began = time.monotonic()

    return rest
