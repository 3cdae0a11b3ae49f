"""Restoring with no terminal: a teacher puts a backup in a folder, and starts Wordpods."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings
from django.db import DatabaseError

from config.backups import archive, automatic, folder, load, restore
from config.backups.folder import Kind
from config.backups.restore import RestoreResult
from config.environment import SetupError

NAME = "put-a-backup-here-to-restore-it"

_SYSTEM_FILES = ("desktop.ini", "thumbs.db")


def restore_from_inbox() -> RestoreResult | None:
    """Restore the backup that is in the inbox folder, if there is one."""
    inbox = Path(settings.DATA_FOLDER, NAME)
    with suppress(OSError):
        inbox.mkdir(mode=0o700, exist_ok=True)
    waiting = [file for file in inbox.glob("[!.]*") if file.name.lower() not in _SYSTEM_FILES]
    if not waiting:
        return None
    if len(waiting) > 1:
        raise SetupError(f"Leave only one backup in {inbox}, and start Wordpods again.")
    try:
        return _restore(waiting[0])
    except SetupError as problem:
        advice = f"To start without restoring, take the file out of {inbox}"
        raise SetupError(f"{problem}\n{advice}") from problem


def _restore(file: Path) -> RestoreResult:
    with archive.open_backup(file) as backup:  # here, a refusal names the file as she knows it
        load.check_migrations(backup)
    # Moved first, so that no later start can restore it again over newer work.
    moved = folder.new_path(Kind.RESTORED)
    try:
        folder.ensure_exists()
        file.rename(moved)
    except OSError as error:
        raise archive.UnusableBackup(
            file, f"cannot be moved: {automatic.describe_error(error)}."
        ) from error
    try:
        return restore.restore(moved, replace=True)
    except (SetupError, DatabaseError):
        moved.rename(file)
        raise
