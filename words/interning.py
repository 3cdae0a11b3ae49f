"""Sharing equal values, so that a cache of thousands of words takes little memory."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any, TypeVar

T = TypeVar("T", bound=Hashable)


def interned(values: Iterable[T]) -> tuple[T, ...]:
    """Return the values, each as the first equal one that was seen. They must be immutable."""
    return tuple(map(_first_seen, values))


@lru_cache(maxsize=8192, typed=True)
def _first_seen(value: Any) -> Any:
    return value
