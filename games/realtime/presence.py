"""Which tablets are connected. It is only a hint, so it is kept in the cache."""

from collections.abc import Iterable

from django.core.cache import cache

from games.access import JoinedTablet

TIMEOUT_SECONDS = 12


def mark_connected(*tablets: JoinedTablet) -> None:
    """Count these tablets as connected for the next few seconds."""
    if tablets:
        cache.set_many(dict.fromkeys(map(_key, tablets), True), TIMEOUT_SECONDS)


def connected(tablets: Iterable[JoinedTablet]) -> set[int]:
    """The ids of those of these tablets that are connected."""
    keys = {_key(tablet): tablet.tablet_id for tablet in tablets}
    return {keys[key] for key in cache.get_many(keys)}


def _key(tablet: JoinedTablet) -> str:
    return f"present:{tablet.session_id}:{tablet.tablet_id}"
