"""Replaces the site's data with a backup: all of it, or nothing."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from django.db import DatabaseError, connection
from django.utils import timezone

from classrooms.families.parent_links import token_of
from classrooms.models import Classroom, ParentLink, Student
from config import locks
from config.backups import archive, automatic, create, folder, load, tables
from config.backups.archive import Backup
from config.backups.folder import Kind
from config.environment import SetupError
from games.models import GameSession
from games.timers import deadlines
from games.transactions import edit_session

Progress = Callable[[str], object]  # is given a line about each step as it begins

_HAS_DATA = "This site already holds data."


@dataclass(frozen=True)
class RestoreResult:
    made_at: datetime
    former_data: Path | None

    def summary(self) -> str:
        """Return the message for whoever asked for the restore."""
        lines = [
            f"Restored the backup of {timezone.localtime(self.made_at):%Y-%m-%d %H:%M}. "
            f"Classrooms: {Classroom.objects.count()}. Students: {Student.objects.count()}.",
            "Teachers sign in again with the passwords that they had then.",
        ]
        if _sessions_in_play():
            lines.append("Games that were running are paused.")
        if not all(map(token_of, ParentLink.objects.iterator())):
            lines.append(
                "Parents' links still work. Those made under another secret key "
                "cannot be shown again."
            )
        if self.former_data:
            lines.append(f"What was here before is kept in {self.former_data}")
        return "\n".join(lines)


def restore(path: Path, *, replace: bool, progress: Progress) -> RestoreResult:
    """Restore a backup. Existing data is replaced only if `replace`, and is backed up first."""
    progress("Checking the backup...")
    with archive.open_backup(path) as backup, locks.schema_write_lock():
        load.check_migrations(backup)
        restore_database = _restore_sqlite if connection.vendor == "sqlite" else _restore_postgresql
        try:
            former_data = restore_database(backup, replace, progress)
        except OSError as error:
            reason = automatic.describe_error(error)
            raise SetupError(
                f"Wordpods cannot write to {folder.backups_path().parent}: {reason}. "
                "Nothing was changed."
            ) from error
    return RestoreResult(backup.manifest.made_at, former_data)


def _restore_postgresql(backup: Backup, replace: bool, progress: Progress) -> Path | None:
    with load.lock_postgresql():
        former_data = None
        if tables.has_data():
            _require_replace(replace, _HAS_DATA)
            former_data = _safety_backup(progress)
        load.drop_postgresql_tables()
        _load(backup, progress)
    return former_data


def _restore_sqlite(backup: Backup, replace: bool, progress: Progress) -> Path | None:
    try:
        has_data, problem = tables.has_data(), _HAS_DATA
    except DatabaseError:
        has_data, problem = True, "This site has a database that cannot be read."
    if has_data:
        _require_replace(replace, problem)
    with load.temporary_sqlite() as temporary:
        with load.use_as_default_database(temporary):
            _load(backup, progress)
        former_data = _preserve_sqlite(progress) if has_data else None
        progress("Putting the backup in its place...")
        load.copy_sqlite_from(temporary)
    return former_data


def _require_replace(replace: bool, problem: str) -> None:
    if not replace:
        raise SetupError(
            f"{problem} Nothing was changed. To put the backup in its place, add --replace. "
            f"What is here now is then kept in {folder.backups_path()}"
        )


def _safety_backup(progress: Progress) -> Path:
    progress("Saving what is here now...")
    folder.ensure_exists()
    create.write_backup(path := folder.new_path(Kind.BEFORE_RESTORE))
    return path


def _preserve_sqlite(progress: Progress) -> Path:
    """Back the database up, or move its files aside if it cannot be read."""
    with suppress(DatabaseError):  # which may be the very reason for this restore
        return _safety_backup(progress)
    load.move_sqlite_to(destination := folder.new_path(Kind.DAMAGED))
    return destination


def _load(backup: Backup, progress: Progress) -> None:
    """Load and migrate a backup, and pause the sessions that were running."""
    rows = sum(table.rows for table in backup.manifest.tables.values())
    progress(f"Reading its {rows:,} records...")
    load.load_backup(backup)
    load.migrate_to_latest()
    for session_id in _sessions_in_play():
        # As after a restart. It counts as a person's act, or the sweep would end an old game.
        with edit_session(session_id) as change:
            if change.session.is_running:
                deadlines.pause(change.session, at=change.session.stamped_at)
            change.session.pause_reason = ""
            change.mark_changed()
    automatic.record_success(backup.path.absolute(), backup.manifest.made_at)


def _sessions_in_play() -> list[int]:
    playing = GameSession.objects.filter(status=GameSession.Status.PLAYING)
    return list(playing.exclude(mode=GameSession.Mode.SOLO).values_list("pk", flat=True))
