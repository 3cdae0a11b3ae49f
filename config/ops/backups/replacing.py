"""An empty database that takes the real one's place only if all goes well."""

import gc
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction

from config.ops.backups import tables


@contextmanager
def postgresql_held() -> Iterator[None]:
    """One transaction, in which nobody else writes."""
    with transaction.atomic():
        if ours := tables.all_ours():
            with connection.cursor() as cursor:
                cursor.execute(f"LOCK TABLE {tables.quoted(*ours)}")
        yield


def empty_postgresql() -> None:
    if ours := tables.all_ours():
        with connection.cursor() as cursor:
            cursor.execute(f"DROP TABLE {tables.quoted(*ours)}")


@contextmanager
def spare_sqlite() -> Iterator[Path]:
    clear_spare()
    _spare_folder().mkdir(mode=0o700)
    try:
        yield _spare_folder() / "spare.sqlite3"
    finally:
        clear_spare()


def clear_spare() -> None:
    """A restore that was killed leaves it behind."""
    shutil.rmtree(_spare_folder(), ignore_errors=True)


@contextmanager
def using(spare: Path) -> Iterator[None]:
    """As the default database, since that is the one a migration's own code reaches for."""
    real = connections[DEFAULT_DB_ALIAS]
    stand_in = real.copy()
    options = {"init_command": "PRAGMA synchronous=OFF; PRAGMA secure_delete=ON"}
    stand_in.settings_dict.update(NAME=spare, OPTIONS=options)
    connections[DEFAULT_DB_ALIAS] = stand_in
    try:
        yield
    finally:
        stand_in.close()
        connections[DEFAULT_DB_ALIAS] = real


def copy_in(spare: Path) -> None:
    """In one transaction. Renaming would pair the new file with the old one's write-ahead log."""
    connection.ensure_connection()
    with connection.wrap_database_errors, closing(sqlite3.connect(spare)) as source:
        source.backup(connection.connection)
    connection.close()  # which empties the log


def move_sqlite_to(place: Path) -> None:
    connection.close()
    gc.collect()  # a connection that failed to open still holds the file, which Windows minds
    database = Path(connection.settings_dict["NAME"])
    place.mkdir(mode=0o700)
    for ending in ("-wal", "-shm", ""):
        if (file := database.with_name(database.name + ending)).exists():
            file.rename(place / file.name)


def _spare_folder() -> Path:
    return Path(settings.DATA_FOLDER, ".restoring")
