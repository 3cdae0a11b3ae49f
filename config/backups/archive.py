"""The backup file: a zip that holds a manifest, and each table's rows as lines of JSON."""

import hashlib
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import msgspec

from config.environment import SetupError

PRODUCT, FORMAT = "wordpods", 1
MANIFEST = "manifest.json"
SIGNATURE = b"PK\x03\x04"

Row = Sequence[Any]

_MAX_MANIFEST_BYTES = 1024 * 1024
_BATCH_BYTES = 256 * 1024
# What zipfile raises depends on which byte is wrong. A bad flag looks like a password.
_ZIP_ERRORS = (BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError)


class Table(msgspec.Struct):
    columns: list[str]
    rows: int
    sha256: str
    last_id: int  # attempts name sessions and seats that may be gone, so no id may be given twice


class ManifestHeader(msgspec.Struct):
    """The manifest's fields that every format version has."""

    product: str
    format: int


class Manifest(ManifestHeader):
    made_at: datetime
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]


class UnusableBackup(SetupError):
    """A file cannot be restored. The message says why."""

    def __init__(self, path: Path, why: str) -> None:
        super().__init__(f"{path} {why} Nothing was changed.")


def damaged_error(path: Path) -> UnusableBackup:
    return UnusableBackup(path, "is damaged or incomplete. Try another backup.")


def too_new_error(path: Path) -> UnusableBackup:
    return UnusableBackup(path, "was made by a newer Wordpods. Upgrade this one first.")


def _not_a_backup_error(path: Path) -> UnusableBackup:
    return UnusableBackup(path, "is not a Wordpods backup.")


def write_rows(archive: ZipFile, table: str, batches: Iterable[Sequence[Row]]) -> tuple[int, str]:
    """Write one table's rows, and return their count and checksum."""
    count, checksum, encoder = 0, hashlib.sha256(), msgspec.json.Encoder()
    with archive.open(_member_name(table), "w", force_zip64=True) as member:
        for batch in batches:
            lines = encoder.encode_lines(batch)
            member.write(lines)
            checksum.update(lines)
            count += len(batch)
    return count, checksum.hexdigest()


def write_manifest(archive: ZipFile, manifest: Manifest) -> None:
    archive.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))


class Backup:
    """An open backup file."""

    def __init__(self, path: Path, archive: ZipFile) -> None:
        self.path, self._archive = path, archive
        self.manifest = self._read_manifest()

    def batches(self, table: str) -> Iterator[list[list[Any]]]:
        """Yield a table's rows in batches. The checksum is checked after the last one."""
        expected = self.manifest.tables[table]
        count, checksum, decoder = 0, hashlib.sha256(), msgspec.json.Decoder(list)
        with _errors_as_damage(self.path), self._archive.open(_member_name(table)) as member:
            while lines := member.read(_BATCH_BYTES) + member.readline():
                checksum.update(lines)
                rows = decoder.decode_lines(lines)
                count += len(rows)
                yield rows
        if (count, checksum.hexdigest()) != (expected.rows, expected.sha256):
            raise damaged_error(self.path)

    def verify(self) -> None:
        for name, table in self.manifest.tables.items():
            if any(len(row) != len(table.columns) for rows in self.batches(name) for row in rows):
                raise damaged_error(self.path)

    def _read_manifest(self) -> Manifest:
        if MANIFEST not in (names := self._archive.namelist()):
            has_tables = any(name.startswith("tables/classrooms_") for name in names)
            raise damaged_error(self.path) if has_tables else _not_a_backup_error(self.path)
        with _errors_as_damage(self.path), self._archive.open(MANIFEST) as member:
            text = member.read(_MAX_MANIFEST_BYTES)
        try:
            heading = msgspec.json.decode(text, type=ManifestHeader)
        except (msgspec.MsgspecError, ValueError) as error:
            raise _not_a_backup_error(self.path) from error
        if heading.product != PRODUCT:
            raise _not_a_backup_error(self.path)
        if heading.format > FORMAT:
            raise too_new_error(self.path)
        with _errors_as_damage(self.path):
            return msgspec.json.decode(text, type=Manifest)


@contextmanager
def open_backup(path: Path) -> Iterator[Backup]:
    """Open a backup, and verify every row before yielding it."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise UnusableBackup(path, f"cannot be read: {error.strerror}.") from error
    with file:
        with _errors_as_damage(path):
            if not SIGNATURE.startswith(file.read(len(SIGNATURE))):
                raise _not_a_backup_error(path)
            archive = ZipFile(file)
        with archive:
            backup = Backup(path, archive)
            backup.verify()
            yield backup


@contextmanager
def _errors_as_damage(path: Path) -> Iterator[None]:
    try:
        yield
    except (*_ZIP_ERRORS, msgspec.MsgspecError) as error:
        raise damaged_error(path) from error


def _member_name(table: str) -> str:
    return f"tables/{table}.jsonl"
