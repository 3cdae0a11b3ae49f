"""The backups that Wordpods makes for itself in the data folder, and how long they stay."""

import re
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum
from itertools import count
from pathlib import Path

from django.conf import settings
from django.utils import timezone

from config.backups.create import UNFINISHED

SUFFIX = ".wordpods"  # not .zip, which a Mac unpacks at a double click
# Counted from the next backup. So the newest always stays, and a summer away costs none.
KEPT_FOR = timedelta(days=30)

_TIME = "%Y-%m-%d-%H%M%S"
_SECONDS_UNTIL_ABANDONED = 60 * 60


class Kind(StrEnum):
    DAILY = "daily"
    BEFORE_UPGRADE = "before-upgrade"
    BEFORE_RESTORE = "before-restore"
    RESTORED = "restored"
    DAMAGED = "damaged"  # a folder with a database that could not be read


MOST_KEPT = dict.fromkeys(Kind, 3) | {Kind.DAILY: 10}

_NAME = re.compile(rf"(\d{{4}}-\d\d-\d\d-\d{{6}})-({'|'.join(Kind)})(\{SUFFIX})?")


@dataclass(frozen=True, order=True)
class Kept:
    at: datetime
    kind: Kind
    path: Path


def place() -> Path:
    return Path(settings.DATA_FOLDER, "backups")


def prepare() -> None:
    place().mkdir(mode=0o700, parents=True, exist_ok=True)


def stamp(moment: datetime) -> str:
    return timezone.localtime(moment).strftime(_TIME)


def new_path(kind: Kind) -> Path:
    now, suffix = timezone.now(), "" if kind is Kind.DAMAGED else SUFFIX
    names = (f"{stamp(now + timedelta(seconds=later))}-{kind}{suffix}" for later in count())
    return next(path for name in names if not (path := place() / name).exists())


def kept() -> list[Kept]:
    """The newest first. A file that somebody has renamed is theirs, and is left alone."""
    found = []
    for path in place().glob("*"):
        if match := _NAME.fullmatch(path.name):
            with suppress(ValueError):
                at = timezone.make_aware(datetime.strptime(match[1], _TIME))
                found.append(Kept(at, Kind(match[2]), path))
    return sorted(found, reverse=True)


def prune() -> None:
    for path in (*_surplus(), *place().glob(f".wordpods-*{UNFINISHED}")):
        with suppress(OSError):  # it may be open, on Windows
            if path.is_dir():
                for file in path.iterdir():
                    file.unlink()
                path.rmdir()
            elif path.suffix != UNFINISHED or _is_abandoned(path):
                path.unlink()


def _surplus() -> list[Path]:
    now, surplus = timezone.now(), []
    # Those from a time when the clock was ahead must not crowd out today's.
    past = [each for each in kept() if each.at <= now + timedelta(days=1)]
    for place_in_line, each in enumerate(past):
        newer = past[:place_in_line]
        is_too_many = sum(other.kind is each.kind for other in newer) >= MOST_KEPT[each.kind]
        is_too_old = any(
            other.kind is not Kind.DAMAGED and now - other.at >= KEPT_FOR for other in newer
        )
        if is_too_many or is_too_old:
            surplus.append(each.path)
    return surplus


def _is_abandoned(path: Path) -> bool:
    return time.time() - path.stat().st_mtime > _SECONDS_UNTIL_ABANDONED
