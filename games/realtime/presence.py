"""Which tablets have been heard from lately. It is only a hint, so it lives in the cache."""

from collections.abc import Iterable

from django.core.cache import cache

from games.access import JoinedTablet

SECONDS_REMEMBERED = 12


def mark_connected(*tablets: JoinedTablet) -> None:
    if tablets:
        cache.set_many(dict.fromkeys(map(_key, tablets), True), SECONDS_REMEMBERED)


def connected(tablets: Iterable[JoinedTablet]) -> set[int]:
    keys = {_key(tablet): tablet.tablet_id for tablet in tablets}
    return {keys[key] for key in cache.get_many(keys)}


def _key(tablet: JoinedTablet) -> str:
    return f"present:{tablet.session_id}:{tablet.tablet_id}"
