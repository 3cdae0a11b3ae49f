"""Holding a game's timer back until the web process has handled the taps that came before it.

Web processes publish in the cache the arrival time of each game's oldest unanswered tap, and no
later deadline of that game counts as passed. So a tap that came in time counts however long it
queues, and a separate Celery worker ends no phase while the web process is dead.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import uuid4

from django.core.cache import cache
from django.utils import timezone

LEEWAY = timedelta(milliseconds=400)  # longer than the publishing interval, so it delays no timer

_CACHE_KEY = "tap-backlogs"
_THIS_PROCESS = uuid4().hex
_STALE_AFTER = timedelta(milliseconds=800)  # after which another process may drop an entry
_CACHE_SECONDS = 60  # by then, missed heartbeats have paused the session

_unanswered: dict[object, tuple[int, datetime]] = {}  # each tap's game and time of arrival


class _Backlog(NamedTuple):
    """One process had answered every tap before `sent_at`, except at these games."""

    sent_at: datetime
    waiting_since: dict[int, datetime]


@contextmanager
def track_pending_tap(game_id: int) -> Iterator[None]:
    """Count a tap as unanswered for the length of the `with` block."""
    tap = object()
    _unanswered[tap] = game_id, timezone.now()
    try:
        yield
    finally:
        del _unanswered[tap]


def publish_backlog() -> None:
    """Write this process's backlog to the cache, beside those of the others that are alive.

    If two write at once, one's older entry stays for another interval. That only holds timers back.
    """
    now = timezone.now()
    oldest_last = reversed(_unanswered.copy().values())
    alive = {name: each for name, each in _backlogs().items() if now - each.sent_at <= _STALE_AFTER}
    mine = _Backlog(now, dict(oldest_last))
    cache.set(_CACHE_KEY, {**alive, _THIS_PROCESS: mine}, _CACHE_SECONDS)


def processed_until(game_id: int, now: datetime) -> datetime:
    """The time up to which a game's taps have been handled. With nothing cached, it is `now`."""
    handled = (each.waiting_since.get(game_id, each.sent_at) for each in _backlogs().values())
    return min([now, *(until + LEEWAY for until in handled)])


def _backlogs() -> dict[str, _Backlog]:
    backlogs: dict[str, _Backlog] = cache.get(_CACHE_KEY, {})
    return backlogs
