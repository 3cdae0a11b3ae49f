"""Telling `status` how the last backup went."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from django.db import DatabaseError, transaction
from django.utils import timezone

from config.ops.models import LastBackup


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
