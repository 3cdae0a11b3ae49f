"""Circuit breakers: a server that has just failed is skipped for a moment, to save waiting."""

import logging
import time
from collections.abc import Callable
from typing import TypeVar

from kombu.exceptions import OperationalError
from redis import RedisError

logger = logging.getLogger(__name__)

T = TypeVar("T")


class Outage:
    """Stays active for some seconds after each failure."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._ends_at = 0.0

    def record_failure(self) -> None:
        self._ends_at = time.monotonic() + self._seconds

    @property
    def is_active(self) -> bool:
        return time.monotonic() < self._ends_at


_redis = Outage(seconds=3)


def with_redis(work: Callable[[], T], *, fallback: Callable[[], T]) -> T:
    """Run `work`, or `fallback` if Redis is down.

    Nothing needs Redis: it only makes things sooner, or shares them between processes.
    """
    if not _redis.is_active:
        try:
            return work()
        except (RedisError, OperationalError, OSError):
            _redis.record_failure()
            logger.warning("Redis is not answering. Games go on without it.")
    return fallback()
