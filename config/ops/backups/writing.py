"""Making a backup. The file is whole and on the disk before it gets its name."""

import errno
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.utils import timezone

from config.ops.backups import archive, counters, snapshot, tables
from config.ops.backups.archive import Manifest, Row

UNFINISHED = ".partial"
ROOM_FOR_LESSONS = 50 * 1024 * 1024  # bytes that a backup leaves free on a laptop's own disk


def write(path: Path, *, between_batches: Callable[[], None] = lambda: None) -> Manifest:
    def paced(batches: Iterable[Sequence[Row]]) -> Iterator[Sequence[Row]]:
        for batch in batches:
            _leave_room(path.parent)
            yield batch
            between_batches()

    with (
        _whole_or_absent(path) as file,
        ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3) as zipped,
        snapshot.held(),
    ):
        manifest = Manifest(
            archive.PRODUCT, archive.FORMAT, timezone.now(), tables.migrations(), tables={}
        )
        for table in tables.backed_up():
            types = snapshot.columns(table)
            with closing(snapshot.batches(table, types)) as batches:
                rows, checksum = archive.write_rows(zipped, table, paced(batches))
            last_id = counters.last_id(table)
            manifest.tables[table] = archive.Table(list(types), rows, checksum, last_id)
        archive.write_manifest(zipped, manifest)
    return manifest


def _leave_room(folder: Path) -> None:
    if (
        settings.ON_LAPTOP
        and shutil.disk_usage(folder).free < ROOM_FOR_LESSONS
        and folder.stat().st_dev == settings.DATA_FOLDER.stat().st_dev
    ):
        raise OSError(errno.ENOSPC, "The disk is nearly full")


@contextmanager
def _whole_or_absent(path: Path) -> Iterator[IO[bytes]]:
    handle, name = tempfile.mkstemp(UNFINISHED, ".wordpods-", path.parent)  # with mode 0600
    try:
        with os.fdopen(handle, "wb") as file:
            yield file
            file.flush()
            os.fsync(handle)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    with suppress(OSError):  # Windows cannot open a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
