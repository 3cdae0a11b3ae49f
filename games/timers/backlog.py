"""How far the web process has got with the children's taps. No buzzer rings ahead of it.

So a tap that came in time counts however long it queues behind the rest of the class, and a
separate worker ends no pass while the web process is dead.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import uuid4

from django.core.cache import cache
from django.utils import timezone

LEEWAY = timedelta(milliseconds=400)  # longer than between pulses, so that it delays no buzzer

_PULSE = "pulse"
_THIS_PROCESS = uuid4().hex
_SILENCE = timedelta(milliseconds=800)  # after which another process takes over
_SECONDS_A_PULSE_COUNTS = 60  # by then the session has been paused for its gap

_waiting_since: dict[object, datetime] = {}


class _Pulse(NamedTuple):
    heard_until: datetime
    sender: str
    sent_at: datetime


@contextmanager
def track_pending_tap() -> Iterator[None]:
    """From a tap's arrival until its answer."""
    tap = object()
    _waiting_since[tap] = timezone.now()
    try:
        yield
    finally:
        del _waiting_since[tap]


def publish_backlog() -> None:
    """Of several web processes, the one that is furthest behind speaks for all."""
    now = timezone.now()
    mine = _Pulse(min(_waiting_since.copy().values(), default=now), _THIS_PROCESS, now)
    last: _Pulse = cache.get(_PULSE, mine)
    is_silent = now - last.sent_at > _SILENCE
    if last.sender == _THIS_PROCESS or is_silent or mine.heard_until <= last.heard_until:
        cache.set(_PULSE, mine, _SECONDS_A_PULSE_COUNTS)


def processed_until(now: datetime) -> datetime:
    last: _Pulse | None = cache.get(_PULSE)
    return min(now, last.heard_until + LEEWAY) if last else now
