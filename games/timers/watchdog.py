"""The web process's watch over the clock: it stamps the time, and stands in for a lost worker."""

import logging
import threading
from datetime import datetime, timedelta
from typing import Any

from django.core.cache import cache
from django.db import close_old_connections, transaction
from django.db.models import QuerySet
from django.utils import timezone

from classrooms import prepared
from games.models import GameSession
from games.play.steps import Cause
from games.timers import backlog, deadlines
from games.timers.expiry import run_due_timers
from games.transactions import edit_session

logger = logging.getLogger(__name__)

CHECK_INTERVAL_SECONDS = 0.2
WORKERS_HEAD_START = timedelta(milliseconds=600)
_SWEPT = "timers-swept"
_SECONDS_A_SWEEP_COUNTS = 10


def run_watchdog(stopped: threading.Event) -> None:
    while not stopped.is_set():
        try:
            backlog.publish_backlog()
            heartbeat()
            run_due_timers(due_by=timezone.now() - WORKERS_HEAD_START, cause=Cause.WATCHDOG)
        except Exception:
            logger.exception("The clock could not be checked.")
        finally:
            close_old_connections()
        stopped.wait(CHECK_INTERVAL_SECONDS)


def heartbeat() -> None:
    now = timezone.now()
    unbroken = []
    for session_id, stamped_at in _heartbeats_before(now - timedelta(seconds=1)):
        if now - stamped_at > deadlines.LONGEST_GAP:
            with edit_session(session_id, automatic=True):
                pass  # which finds the gap, and pauses the session as of its last stamp
        else:
            unbroken.append(session_id)
    if unbroken:
        _store_heartbeats(unbroken, now)


def _store_heartbeats(session_ids: list[int], now: datetime) -> None:
    """Busy sessions come last: waiting for one while holding the others would stall them all."""
    stale = _running().filter(pk__in=session_ids, stamped_at__lt=now)
    free = stale.select_for_update(no_key=True, skip_locked=True).values("pk")
    with transaction.atomic():
        stamped = GameSession.objects.filter(pk__in=free).update(stamped_at=now)
    if stamped < len(session_ids):
        for session_id in stale.values_list("pk", flat=True):
            stale.filter(pk=session_id).update(stamped_at=now)


def _running() -> QuerySet[GameSession]:
    running = GameSession.objects.filter(status=GameSession.Status.PLAYING, paused=False)
    return running.exclude(mode=GameSession.Mode.SOLO).order_by()  # which has no timers


@prepared.Query
def _heartbeats_before(moment: datetime) -> QuerySet[GameSession, Any]:
    return _running().filter(stamped_at__lte=moment).values_list("pk", "stamped_at")


def note_sweep() -> None:
    cache.set(_SWEPT, True, _SECONDS_A_SWEEP_COUNTS)


def timers_are_working() -> bool:
    return bool(cache.get(_SWEPT))
