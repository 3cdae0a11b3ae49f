"""Collects the site's status from the database, so that any process can report it.

These classes are what `status --json` prints, so a field may be added but never renamed.
"""

import shutil
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Literal

from django.conf import settings
from django.utils import timezone
from msgspec import Struct
from redis import Redis, RedisError

from classrooms.models import Report
from classrooms.models.reports import MAX_FAILURES
from config import locks
from config.backups import inbox
from config.backups.create import MIN_FREE_BYTES
from config.celery import BEAT, REPORTS, TIMERS
from config.ops.models import FailedTask, Heartbeat, LastBackup
from config.status.failures import RETENTION
from games.models import Game
from games.timers import expiry

RECENT = timedelta(hours=1)
SILENT_AFTER = timedelta(seconds=10)
OVERDUE_AFTER = timedelta(seconds=5)
# Beat sends the first a task each second. The second may be building a whole school's reports.
_IDLE_AFTER = {TIMERS: timedelta(seconds=30), REPORTS: timedelta(minutes=10)}


class Worker(Struct):
    state: Literal["running", "stalled", "stopped"]
    seen_at: datetime | None


class Lateness(Struct):
    timers: int
    median_ms: float | None
    p99_ms: float | None
    worst_ms: float | None


class Timers(Struct):
    last_hour: Lateness
    last_day: Lateness
    overdue: int


class Failure(Struct):
    name: str
    times: int
    first_at: datetime
    last_at: datetime


class Backup(Struct, omit_defaults=True):
    at: datetime
    file: str
    reason: str = ""


class Facts(Struct):
    at: datetime
    workers: dict[str, Worker]
    timers: Timers
    failed_tasks: list[Failure]
    failed_reports: int
    last_backup: Backup | None
    failed_backup: Backup | None
    redis_answers: bool | None  # a laptop has none
    disk_is_full: bool | None  # a server's database may be on any disk
    restore_is_waiting: bool | None  # only a laptop has a folder for that


def collect() -> Facts:
    now = timezone.now()
    failed = FailedTask.objects.filter(last_at__gte=now - RETENTION).order_by("-last_at")
    backups = {row.failed: Backup(row.at, row.file, row.reason) for row in LastBackup.objects.all()}
    return Facts(
        at=now,
        workers=_workers(now),
        timers=Timers(
            last_hour=_lateness(now - RECENT),
            last_day=_lateness(now - timedelta(days=1)),
            overdue=Game.objects.filter(deadline__lt=now - OVERDUE_AFTER).count(),
        ),
        failed_tasks=[Failure(row.name, row.times, row.first_at, row.last_at) for row in failed],
        failed_reports=Report.objects.filter(failures__gte=MAX_FAILURES).count(),
        last_backup=backups.get(False),
        failed_backup=backups.get(True),
        redis_answers=None if settings.ON_LAPTOP else _redis_answers(),
        disk_is_full=_disk_is_full() if settings.ON_LAPTOP else None,
        restore_is_waiting=bool(inbox.waiting_files()) if settings.ON_LAPTOP else None,
    )


def _workers(now: datetime) -> dict[str, Worker]:
    heartbeats = Heartbeat.objects.in_bulk()
    is_off = settings.ON_LAPTOP and not locks.data_is_locked()

    def worker(part: str) -> Worker:
        if (heartbeat := heartbeats.get(part)) is None:
            return Worker("stopped", seen_at=None)
        if is_off or abs(now - heartbeat.seen_at) > SILENT_AFTER:
            return Worker("stopped", heartbeat.seen_at)
        is_idle = now - heartbeat.worked_at > _IDLE_AFTER.get(part, timedelta.max)
        return Worker("stalled" if is_idle else "running", heartbeat.seen_at)

    return {part: worker(part) for part in (TIMERS, REPORTS, BEAT)}


def _lateness(since: datetime) -> Lateness:
    figures = expiry.lateness_since(since)
    return Lateness(len(figures), *(expiry.percentile(figures, each) for each in (50, 99, 100)))


def _redis_answers() -> bool:
    redis = Redis.from_url(settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1)
    with suppress(RedisError, OSError), redis:
        return bool(redis.ping())
    return False


def _disk_is_full() -> bool:
    return shutil.disk_usage(settings.DATA_FOLDER).free < MIN_FREE_BYTES
