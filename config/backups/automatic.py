"""A laptop's own backups. One that fails is noted for `status`, and stops nothing."""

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
BETWEEN_TRIES = timedelta(minutes=15)
stopping = threading.Event()  # Python waits for a worker's task before it exits


class _Stopped(BaseException):
    """No failure: the next start makes the backup."""


def back_up_if_due() -> None:
    today = timezone.localdate()
    if any(each.kind is Kind.DAILY and each.at.date() == today for each in folder.kept()):
        return
    now = timezone.now()
    just_failed = LastBackup.objects.filter(failed=True, at__range=(now - BETWEEN_TRIES, now))
    if tables.hold_data() and not just_failed.exists():
        with suppress(_Stopped):
            note = _back_up(Kind.DAILY, between_batches=_half_speed())
            note()


@contextmanager
def before_upgrade() -> Iterator[None]:
    if not tables.hold_data():
        yield
        return
    note = _back_up(Kind.BEFORE_UPGRADE, between_batches=lambda: None)
    try:
        yield
    finally:
        note()  # only now is its table sure to be there
        folder.prune()


def _back_up(kind: Kind, *, between_batches: Callable[[], None]) -> Callable[[], None]:
    """Returns what notes the outcome."""
    path = folder.new_path(kind)
    try:
        folder.prepare()
        manifest = create.write(path, between_batches=between_batches)
    except Exception as error:
        reason = reason_for(error)
        logger.warning("The %s backup failed: %s. Wordpods goes on without it.", kind, reason)
        return partial(note_failed, path, error)
    return partial(note_made, path, manifest.made_at)


def _half_speed() -> Callable[[], None]:
    """The lesson shares this process, so rest for as long as each batch took."""
    began = time.monotonic()

    def rest() -> None:
        nonlocal began
        if stopping.wait(min(time.monotonic() - began, 0.1)):
            raise _Stopped
        began = time.monotonic()

    return rest


def note_made(path: Path, at: datetime) -> None:
    # The disk may be full, or the tables older than this one.
    with suppress(DatabaseError), transaction.atomic():
        LastBackup.objects.filter(failed=True).delete()
        LastBackup(failed=False, at=at, file=str(path)).save()


def note_failed(path: Path, error: Exception) -> None:
    with suppress(DatabaseError):
        LastBackup(failed=True, at=timezone.now(), file=str(path), reason=reason_for(error)).save()


def reason_for(error: Exception) -> str:
    """Any other error's words may quote a row."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    if isinstance(error, DatabaseError):
        return "The database could not be read"
    return type(error).__name__
