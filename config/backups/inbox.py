"""Restoring with no terminal: a teacher puts a backup in a folder, and starts Wordpods."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings

from config.backups import automatic, folder, restore
from config.backups.folder import Kind
from config.backups.restore import Progress, RestoreResult
from config.environment import SetupError

NAME = "put-a-backup-here-to-restore-it"

_SYSTEM_FILES = ("desktop.ini", "thumbs.db")


def waiting_files() -> list[Path]:
    return [file for file in _inbox().glob("[!.]*") if file.name.lower() not in _SYSTEM_FILES]


def restore_from_inbox(progress: Progress) -> RestoreResult | None:
    """Restore the backup that is in the inbox folder, if there is one.

    The file stays there until it is restored, so a restore that is stopped is tried again. The
    site does not start until the file is gone, so it is never restored over newer work.
    """
    with suppress(OSError):
        _inbox().mkdir(mode=0o700, exist_ok=True)
    if not (waiting := waiting_files()):
        return None
    if len(waiting) > 1:
        raise SetupError(f"Leave only one backup in {_inbox()}, and start Wordpods again.")
    (file,) = waiting
    progress(f"Restoring {file.name}. Keep this window open: it can take a few minutes.")
    try:
        result = restore.restore(file, replace=True, progress=progress)
    except SetupError as problem:
        advice = f"To start without restoring, take the file out of {_inbox()}"
        raise SetupError(f"{problem}\n{advice}") from problem
    automatic.record_success(_move_to_backups(file), result.made_at)
    return result


def _move_to_backups(file: Path) -> Path:
    try:
        folder.ensure_exists()
        return file.rename(folder.new_path(Kind.RESTORED))
    except OSError as error:
        raise SetupError(
            f"{file.name} is restored, but cannot be moved: {automatic.describe_error(error)}. "
            f"Take it out of {_inbox()}, and start Wordpods again."
        ) from error


def _inbox() -> Path:
    return Path(settings.DATA_FOLDER, NAME)
