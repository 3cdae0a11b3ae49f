"""Which tablets are connected, and when each session last heard from one.

These are only hints, so they are kept in the cache.
"""

from collections.abc import Iterable
from datetime import datetime

from django.core.cache import cache
from django.utils import timezone

from games.access import JoinedTablet

TIMEOUT_SECONDS = 12
_REMEMBERED_SECONDS = 12 * 60 * 60


def mark_connected(*tablets: JoinedTablet) -> None:
    """Count these tablets as connected for the next few seconds."""
    if tablets:
        cache.set_many(dict.fromkeys(map(_key, tablets), True), TIMEOUT_SECONDS)


def connected(tablets: Iterable[JoinedTablet]) -> set[int]:
    """The ids of those of these tablets that are connected."""
    keys = {_key(tablet): tablet.tablet_id for tablet in tablets}
    return {keys[key] for key in cache.get_many(keys)}


def mark_heard(*session_ids: int) -> None:
    """Record that a tablet of each of these sessions can reach the server at this moment."""
    if session_ids:
        heard = {f"heard:{session_id}": timezone.now() for session_id in session_ids}
        cache.set_many(heard, _REMEMBERED_SECONDS)


def last_heard(session_ids: Iterable[int]) -> dict[int, datetime]:
    """When each of these sessions last heard from a tablet, if it has."""
    keys = {f"heard:{session_id}": session_id for session_id in session_ids}
    return {keys[key]: at for key, at in cache.get_many(keys).items()}


def mark_listening(tablet: JoinedTablet) -> None:
    """Record that a tablet has opened its event stream."""
    mark_connected(tablet)
    mark_heard(tablet.session_id)
    cache.set(f"listened-{_key(tablet)}", True, _REMEMBERED_SECONDS)


def have_listened(tablets: Iterable[JoinedTablet]) -> set[JoinedTablet]:
    """Those of these tablets that have opened an event stream today."""
    keys = {f"listened-{_key(tablet)}": tablet for tablet in tablets}
    return {keys[key] for key in cache.get_many(keys)}


def _key(tablet: JoinedTablet) -> str:
    return f"present:{tablet.session_id}:{tablet.tablet_id}"
