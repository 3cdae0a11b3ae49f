"""Holding timers back until the web process has handled the taps that came before them.

Web processes publish the arrival time of their oldest unanswered tap in the cache, and no later
deadline counts as passed. So a tap that came in time counts however long it queues, and a separate
Celery worker ends no phase while the web process is dead.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import uuid4

from django.core.cache import cache
from django.utils import timezone

LEEWAY = timedelta(milliseconds=400)  # longer than the publishing interval, so it delays no timer

_CACHE_KEY = "tap-backlog"
_THIS_PROCESS = uuid4().hex
_STALE_AFTER = timedelta(milliseconds=800)  # after which another process may overwrite the entry
_CACHE_SECONDS = 60  # by then, missed heartbeats have paused the session

_waiting_since: dict[object, datetime] = {}  # the arrival time of each unanswered tap


class _Backlog(NamedTuple):
    """The cache entry: process `sender` has answered every tap before `handled_until`."""

    handled_until: datetime
    sender: str
    sent_at: datetime


@contextmanager
def track_pending_tap() -> Iterator[None]:
    """Count a tap as unanswered for the length of the `with` block."""
    tap = object()
    _waiting_since[tap] = timezone.now()
    try:
        yield
    finally:
        del _waiting_since[tap]


def publish_backlog() -> None:
    """Write this process's backlog to the cache.

    With several web processes, the entry of the one that is furthest behind is kept.
    """
    now = timezone.now()
    mine = _Backlog(min(_waiting_since.copy().values(), default=now), _THIS_PROCESS, now)
    last: _Backlog = cache.get(_CACHE_KEY, mine)
    is_stale = now - last.sent_at > _STALE_AFTER
    if last.sender == _THIS_PROCESS or is_stale or mine.handled_until <= last.handled_until:
        cache.set(_CACHE_KEY, mine, _CACHE_SECONDS)


def processed_until(now: datetime) -> datetime:
    """The time up to which taps have been handled. With no entry in the cache, it is `now`."""
    last: _Backlog | None = cache.get(_CACHE_KEY)
    return min(now, last.handled_until + LEEWAY) if last else now
