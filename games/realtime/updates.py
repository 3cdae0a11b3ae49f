"""Publishing and subscribing to sessions' changes: through Redis if set, or else in this process.

An update carries only versions. Each stream then renders the current state for its own viewer.
"""

import logging
import threading
import time
from collections.abc import Callable
from functools import cache

import msgspec
import redis
from django.conf import settings

from classrooms.outages import with_redis
from games.realtime.versions import Versions

logger = logging.getLogger(__name__)

CHANNEL = "wordpods:versions"


class Update(msgspec.Struct, frozen=True):
    """The message that a session, or one of its tables, has changed."""

    session_id: int
    versions: Versions


Listener = Callable[[Update], object]

_listeners: dict[int, set[Listener]] = {}
_lock = threading.Lock()


def publish(update: Update) -> None:
    """Send an update to the subscribers in every process, or if Redis is down in this one."""
    if not settings.REDIS_URL:
        _deliver(update)
        return
    with_redis(
        lambda: _redis().publish(CHANNEL, msgspec.json.encode(update)),
        fallback=lambda: _deliver(update),  # other processes find the change by polling
    )


def subscribe(session_id: int, listener: Listener) -> Callable[[], None]:
    """Call `listener` with each of the session's updates. Return a function that unsubscribes."""
    with _lock:
        _listeners.setdefault(session_id, set()).add(listener)
        if settings.REDIS_URL:
            _start_relay()

    def unsubscribe() -> None:
        with _lock:
            _listeners[session_id].discard(listener)
            if not _listeners[session_id]:
                del _listeners[session_id]

    return unsubscribe


def _deliver(update: Update) -> None:
    """Call this process's listeners."""
    with _lock:
        listeners = list(_listeners.get(update.session_id, ()))
    for listener in listeners:
        listener(update)


@cache
def _redis() -> redis.Redis:
    client: redis.Redis = redis.Redis.from_url(
        settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1, health_check_interval=5
    )
    return client


@cache
def _start_relay() -> None:
    """Start the relay thread, once for each process."""
    threading.Thread(target=_relay, name="updates", daemon=True).start()


def _relay() -> None:
    """Deliver what is published on Redis to this process's listeners, reconnecting as needed."""
    while True:
        try:
            with _redis().pubsub() as subscription:
                subscription.subscribe(CHANNEL)
                while True:
                    message = subscription.get_message(timeout=1)
                    if message and message["type"] == "message":
                        _deliver(msgspec.json.decode(message["data"], type=Update))
        except redis.RedisError:
            logger.warning("Redis is away, so pages are refreshed each second.")
            time.sleep(1)
