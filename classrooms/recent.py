"""Keeps what was made from a row, for as long as that row is in use and unchanged."""

import time
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

Made = TypeVar("Made")

SECONDS_KEPT = 60


class Recent(Generic[Made]):
    """All is forgotten now and then, so that memory follows the load and not the past."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[Any, Made]] = {}
        self._forget_at = 0.0

    def made_from(self, source: Any, make: Callable[[Any], Made], *, key: Hashable) -> Made:
        if (now := time.monotonic()) > self._forget_at:
            self._kept, self._forget_at = {}, now + SECONDS_KEPT
        kept = self._kept.get(key)
        if kept is None or kept[0] != source:
            kept = self._kept[key] = source, make(source)
        return kept[1]
