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

from config.environment import SetupProblem

PRODUCT, FORMAT = "wordpods", 1
MANIFEST = "manifest.json"
SIGNATURE = b"PK\x03\x04"

Row = Sequence[Any]

_MOST_MANIFEST_BYTES = 1024 * 1024
_BYTES_A_BATCH = 256 * 1024
# What zipfile raises depends on which byte is wrong. A bad flag looks like a password.
_DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError)


class Table(msgspec.Struct):
    columns: list[str]
    rows: int
    sha256: str
    last_id: int  # tries name sessions and seats that may be gone, so no id may be given twice


class Heading(msgspec.Struct):
    """All that every format has in common."""

    product: str
    format: int


class Manifest(Heading):
    made_at: datetime
    migrations: list[tuple[str, str]]
    tables: dict[str, Table]


class Unusable(SetupProblem):
    def __init__(self, path: Path, why: str) -> None:
        super().__init__(f"{path} {why} Nothing was changed.")


def damaged(path: Path) -> Unusable:
    return Unusable(path, "is damaged or incomplete. Try another backup.")


def newer(path: Path) -> Unusable:
    return Unusable(path, "was made by a newer Wordpods. Upgrade this one first.")


def _foreign(path: Path) -> Unusable:
    return Unusable(path, "is not a Wordpods backup.")


def write_rows(archive: ZipFile, table: str, batches: Iterable[Sequence[Row]]) -> tuple[int, str]:
    """Returns how many there were, and their checksum."""
    count, checksum, encoder = 0, hashlib.sha256(), msgspec.json.Encoder()
    with archive.open(_member(table), "w", force_zip64=True) as member:
        for batch in batches:
            lines = encoder.encode_lines(batch)
            member.write(lines)
            checksum.update(lines)
            count += len(batch)
    return count, checksum.hexdigest()


def write_manifest(archive: ZipFile, manifest: Manifest) -> None:
    archive.writestr(MANIFEST, msgspec.json.format(msgspec.json.encode(manifest)))


class Backup:
    def __init__(self, path: Path, archive: ZipFile) -> None:
        self.path, self._archive = path, archive
        self.manifest = self._read_manifest()

    def batches(self, table: str) -> Iterator[list[list[Any]]]:
        """The checksum is judged after the last one."""
        expected = self.manifest.tables[table]
        count, checksum, decoder = 0, hashlib.sha256(), msgspec.json.Decoder(list)
        with _reading(self.path), self._archive.open(_member(table)) as member:
            while lines := member.read(_BYTES_A_BATCH) + member.readline():
                checksum.update(lines)
                rows = decoder.decode_lines(lines)
                count += len(rows)
                yield rows
        if (count, checksum.hexdigest()) != (expected.rows, expected.sha256):
            raise damaged(self.path)

    def verify(self) -> None:
        for name, table in self.manifest.tables.items():
            if any(len(row) != len(table.columns) for rows in self.batches(name) for row in rows):
                raise damaged(self.path)

    def _read_manifest(self) -> Manifest:
        if MANIFEST not in (names := self._archive.namelist()):
            has_tables = any(name.startswith("tables/classrooms_") for name in names)
            raise damaged(self.path) if has_tables else _foreign(self.path)
        with _reading(self.path), self._archive.open(MANIFEST) as member:
            text = member.read(_MOST_MANIFEST_BYTES)
        try:
            heading = msgspec.json.decode(text, type=Heading)
        except (msgspec.MsgspecError, ValueError) as error:
            raise _foreign(self.path) from error
        if heading.product != PRODUCT:
            raise _foreign(self.path)
        if heading.format > FORMAT:
            raise newer(self.path)
        with _reading(self.path):
            return msgspec.json.decode(text, type=Manifest)


@contextmanager
def opened(path: Path) -> Iterator[Backup]:
    """Every row has been checked by the time that it opens."""
    try:
        file = path.open("rb")
    except OSError as error:
        raise Unusable(path, f"cannot be read: {error.strerror}.") from error
    with file:
        with _reading(path):
            if not SIGNATURE.startswith(file.read(len(SIGNATURE))):
                raise _foreign(path)
            archive = ZipFile(file)
        with archive:
            backup = Backup(path, archive)
            backup.verify()
            yield backup


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except (*_DAMAGE, msgspec.MsgspecError) as error:
        raise damaged(path) from error


def _member(table: str) -> str:
    return f"tables/{table}.jsonl"
