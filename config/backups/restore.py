"""Putting a backup in the place of the site's data: all of it, or nothing."""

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
from config.environment import SetupProblem
from games.models import GameSession
from games.timers import deadlines
from games.transactions import edit_session

_HOLDS_DATA = "This site already holds data."


@dataclass(frozen=True)
class Restored:
    made_at: datetime
    former_data: Path | None

    def told(self) -> str:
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


def restore(path: Path, *, replace: bool) -> Restored:
    with archive.opened(path) as backup, locks.changing_tables():
        load.check_migrations(backup)
        onto = _onto_sqlite if connection.vendor == "sqlite" else _onto_postgresql
        try:
            former_data = onto(backup, replace)
        except OSError as error:
            reason = automatic.reason_for(error)
            raise SetupProblem(
                f"Wordpods cannot write to {folder.place().parent}: {reason}. Nothing was changed."
            ) from error
    folder.prune()
    return Restored(backup.manifest.made_at, former_data)


def _onto_postgresql(backup: Backup, replace: bool) -> Path | None:
    with load.postgresql_held():
        former_data = None
        if tables.hold_data():
            _need(replace, _HOLDS_DATA)
            former_data = _safety_backup()
        load.empty_postgresql()
        _load(backup)
    return former_data


def _onto_sqlite(backup: Backup, replace: bool) -> Path | None:
    try:
        holds_data, problem = tables.hold_data(), _HOLDS_DATA
    except DatabaseError:
        holds_data, problem = True, "This site has a database that cannot be read."
    if holds_data:
        _need(replace, problem)
    with load.spare_sqlite() as spare:
        with load.using(spare):
            _load(backup)
        former_data = _keep_sqlite() if holds_data else None
        load.copy_in(spare)
    return former_data


def _need(replace: bool, problem: str) -> None:
    if not replace:
        raise SetupProblem(
            f"{problem} Nothing was changed. To put the backup in its place, add --replace. "
            f"What is here now is then kept in {folder.place()}"
        )


def _safety_backup() -> Path:
    folder.prepare()
    create.write(path := folder.new_path(Kind.BEFORE_RESTORE))
    return path


def _keep_sqlite() -> Path:
    with suppress(DatabaseError):  # which may be the very reason for this restore
        return _safety_backup()
    load.move_sqlite_to(place := folder.new_path(Kind.DAMAGED))
    return place


def _load(backup: Backup) -> None:
    load.load_as_it_was(backup)
    load.migrate_on()
    for session_id in _sessions_in_play():
        # As after a restart. It counts as a person's act, or the sweep would end an old game.
        with edit_session(session_id) as change:
            if change.session.is_running:
                deadlines.pause(change.session, at=change.session.stamped_at)
            change.mark_changed()
    automatic.note_made(backup.path.absolute(), backup.manifest.made_at)


def _sessions_in_play() -> list[int]:
    playing = GameSession.objects.filter(status=GameSession.Status.PLAYING)
    return list(playing.exclude(mode=GameSession.Mode.SOLO).values_list("pk", flat=True))
