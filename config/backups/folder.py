"""The backups that Wordpods makes for itself in the data folder, and how long they stay."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from itertools import count
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from config.backups.create import remove_abandoned_partials

SUFFIX = ".wordpods"  # not .zip, which a Mac unpacks at a double click
# Counted from the next backup. So the newest always stays.
RETENTION = timedelta(days=30)

_TIME = "%Y-%m-%d-%H%M%S"


class Kind(StrEnum):
    DAILY = "daily"
    BEFORE_UPGRADE = "before-upgrade"
    BEFORE_RESTORE = "before-restore"
    RESTORED = "restored"
    DAMAGED = "damaged"  # a folder with a database that could not be read


MAX_BACKUPS = dict.fromkeys(Kind, 3) | {Kind.DAILY: 10}

_NAME = re.compile(rf"(\d{{4}}-\d\d-\d\d-\d{{6}})-({'|'.join(Kind)})(\{SUFFIX})?")


@dataclass(frozen=True, order=True)
class StoredBackup:
    at: datetime
    kind: Kind
    path: Path


def backups_path() -> Path:
    return Path(settings.DATA_FOLDER, "backups")


def ensure_exists() -> None:
    backups_path().mkdir(mode=0o700, parents=True, exist_ok=True)


def timestamp(moment: datetime) -> str:
    return timezone.localtime(moment).strftime(_TIME)


def new_path(kind: Kind) -> Path:
    """Return an unused path for a backup, named after the time and its kind."""
    now, suffix = timezone.now(), "" if kind is Kind.DAMAGED else SUFFIX
    names = (f"{timestamp(now + timedelta(seconds=later))}-{kind}{suffix}" for later in count())
    return next(path for name in names if not (path := backups_path() / name).exists())


def list_backups() -> list[StoredBackup]:
    """Return the stored backups, newest first. A file that somebody has renamed is left out."""
    found = []
    for path in backups_path().glob("*"):
        if match := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                at = timezone.make_aware(datetime.strptime(match[1], _TIME))
                found.append(StoredBackup(at, Kind(match[2]), path))
    return sorted(found, reverse=True)


def prune(now: datetime) -> None:
    """Delete backups that are too old or too many as of `now`, and abandoned partial files."""
    remove_abandoned_partials(backups_path())
    for path in _expired_paths(now):
        with suppress(OSError):  # it may be open, on Windows
            if path.is_dir():
                for file in path.iterdir():
                    file.unlink()
                path.rmdir()
            else:
                path.unlink()


def _expired_paths(now: datetime) -> list[Path]:
    expired = []
    # Those from a time when the clock was ahead must not crowd out today's.
    past = [each for each in list_backups() if each.at <= now + timedelta(days=1)]
    for index, each in enumerate(past):
        newer = past[:index]
        is_too_many = sum(other.kind is each.kind for other in newer) >= MAX_BACKUPS[each.kind]
        is_too_old = any(
            other.kind is not Kind.DAMAGED and now - other.at >= RETENTION for other in newer
        )
        if is_too_many or is_too_old:
            expired.append(each.path)
    return expired
