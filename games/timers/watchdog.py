"""The watchdog: a thread of the web process that writes heartbeats and runs missed timers.

A gap in a session's heartbeats shows that the server slept or was down, or that its clock was
changed, and pauses the session. So does silence from all its tablets.
Timers are normally run by Celery; the watchdog runs only those that a worker is late for.
"""

import logging
import threading
import time
from datetime import datetime, timedelta
from itertools import count

from django.core.cache import cache
from django.db import close_old_connections, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import GameSession
from games.play.steps import Cause
from games.timers import backlog, deadlines
from games.timers.cut_off import CutOffWatch
from games.timers.expiry import run_due_timers
from games.transactions import pause_if_slept

logger = logging.getLogger(__name__)

CHECK_INTERVAL_SECONDS = 0.2
WORKERS_HEAD_START = timedelta(milliseconds=600)
_CHECKS_A_SECOND = round(1 / CHECK_INTERVAL_SECONDS)
_RECENT_BEAT = timedelta(milliseconds=800)  # which another web process has just written
_SWEEP_CACHE_KEY = "timers-swept-at"
_SWEEP_CACHE_SECONDS = 10


def run_watchdog(stopped: threading.Event) -> None:
    """Publish the backlog, write heartbeats and run late timers, until `stopped` is set."""
    watch, checks = CutOffWatch(), count()
    while not stopped.is_set():
        try:
            backlog.publish_backlog()
            if next(checks) % _CHECKS_A_SECOND == 0:
                heartbeat()
                watch.check()
            run_due_timers(due_by=timezone.now() - WORKERS_HEAD_START, cause=Cause.WATCHDOG)
        except Exception:
            logger.exception("The clock could not be checked.")
        finally:
            close_old_connections()
        stopped.wait(CHECK_INTERVAL_SECONDS)


def heartbeat() -> None:
    """Update `stamped_at` of each running session. It is called about once a second.

    A session whose last heartbeat is too old, or in the future, is paused instead.
    """
    now = timezone.now()
    without_gap = []
    due = Q(stamped_at__lte=now - _RECENT_BEAT) | Q(stamped_at__gt=now + deadlines.LONGEST_GAP)
    for session_id, stamped_at in _running_sessions().filter(due).values_list("pk", "stamped_at"):
        if deadlines.time_has_jumped(stamped_at, now):
            pause_if_slept(session_id)
        else:
            without_gap.append(session_id)
    if without_gap:
        _store_heartbeats(without_gap, now)


def _store_heartbeats(session_ids: list[int], now: datetime) -> None:
    """Write the heartbeats: of unlocked sessions in one query, then of the rest one by one.

    Waiting for a locked row while holding the others would stall all their sessions.
    """
    stale = _running_sessions().filter(pk__in=session_ids, stamped_at__lt=now)
    unlocked = stale.select_for_update(no_key=True, skip_locked=True).values("pk")
    with transaction.atomic():
        updated = GameSession.objects.filter(pk__in=unlocked).update(stamped_at=now)
    if updated < len(session_ids):
        for session_id in stale.values_list("pk", flat=True):
            stale.filter(pk=session_id).update(stamped_at=now)


def _running_sessions() -> QuerySet[GameSession]:
    """The sessions for which `has_heartbeat` is true."""
    running = GameSession.objects.filter(status=GameSession.Status.PLAYING, paused=False)
    return running.exclude(mode=GameSession.Mode.SOLO).order_by()


def record_sweep() -> None:
    """Record that Celery's periodic sweep has just run."""
    cache.set(_SWEEP_CACHE_KEY, time.time(), _SWEEP_CACHE_SECONDS)


def timers_are_working() -> bool:
    """Whether Celery's periodic sweep has run in the last few seconds."""
    # The cache's own expiry is not enough: a laptop's waits for a clock that was put back.
    swept_at: float = cache.get(_SWEEP_CACHE_KEY, 0)
    return abs(time.time() - swept_at) < _SWEEP_CACHE_SECONDS
