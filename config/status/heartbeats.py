"""One thread in each process tells the database which workers are alive there.

It is no task, so a worker that waits for a dead beat is not taken for dead itself.
"""

import logging
import threading
from contextlib import suppress
from datetime import datetime

from django.db import Error, close_old_connections, transaction
from django.db.models import Value
from django.db.models.functions import Greatest
from django.utils import timezone

from config.ops.models import Heartbeat
from config.status import failures

SECONDS_APART = 3

_threads: dict[str, threading.Thread] = {}
_worked_at: dict[str, datetime] = {}
_news = threading.Event()
_once = threading.Lock()


def begin(part: str) -> None:
    """Called on the part's own thread. It is alive for as long as that is."""
    note_work(part)
    _threads[part] = threading.current_thread()
    _news.set()
    if _once.acquire(blocking=False):
        for package in ("classrooms", "games"):
            logging.getLogger(package).addHandler(failures.LoggedErrors())
        threading.Thread(target=_keep_beating, name="heartbeats", daemon=True).start()


def note_work(part: str) -> None:
    _worked_at[part] = timezone.now()


@transaction.atomic
def _save() -> None:
    now = timezone.now()
    for part, thread in sorted(_threads.copy().items()):
        if thread.is_alive():
            # A server may run several workers for one queue, which share a row.
            latest = Greatest("worked_at", Value(_worked_at[part]))
            if not Heartbeat.objects.filter(pk=part).update(seen_at=now, worked_at=latest):
                Heartbeat.objects.create(part=part, seen_at=now, worked_at=_worked_at[part])


def _keep_beating() -> None:
    while True:
        _news.wait(SECONDS_APART)
        _news.clear()
        with suppress(Error):  # the missing heartbeat tells of it
            _save()
            failures.save()
        with suppress(Error):
            close_old_connections()
