"""One thread in each process tells the database which workers are alive there.

It is no task, so a worker that waits for a dead beat is not taken for dead itself.
"""

import logging
import threading
from contextlib import suppress
from datetime import datetime

from django.db import Error, close_old_connections, transaction
from django.db.models import Value
from django.db.models.functions import Greatest, Least
from django.utils import timezone

from config.ops.models import Heartbeat
from config.status import failures

INTERVAL_SECONDS = 3

_threads: dict[str, threading.Thread] = {}
_worked_at: dict[str, datetime] = {}
_wake_up = threading.Event()
_once = threading.Lock()


def register(part: str) -> None:
    """Start a worker's heartbeat. Call it on that worker's thread: it beats while that lives."""
    record_work(part)
    _threads[part] = threading.current_thread()
    _wake_up.set()
    if _once.acquire(blocking=False):
        for package in ("classrooms", "games"):
            logging.getLogger(package).addHandler(failures.TaskErrorHandler())
        threading.Thread(target=_run, name="heartbeats", daemon=True).start()


def record_work(part: str) -> None:
    _worked_at[part] = timezone.now()


@transaction.atomic
def _save() -> None:
    now = timezone.now()
    for part, thread in sorted(_threads.copy().items()):
        if thread.is_alive():
            # A server may run several workers for one queue, which share a row.
            # It is never ahead of the clock, which may have been put back.
            latest = Least(Greatest("worked_at", Value(_worked_at[part])), Value(now))
            if not Heartbeat.objects.filter(pk=part).update(seen_at=now, worked_at=latest):
                Heartbeat.objects.create(part=part, seen_at=now, worked_at=_worked_at[part])


def _run() -> None:
    while True:
        _wake_up.wait(INTERVAL_SECONDS)
        _wake_up.clear()
        with suppress(Error):  # the missing heartbeat tells of it
            _save()
            failures.save()
        with suppress(Error):
            close_old_connections()
