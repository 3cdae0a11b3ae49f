"""A school server's cache: Redis, or this process's own memory while Redis is away."""

from collections.abc import Callable
from typing import Any

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.locmem import LocMemCache
from django.core.cache.backends.redis import RedisCache

from classrooms.outages import with_redis


def _from_either(name: str) -> Callable[..., Any]:
    def method(self: "RedisOrMemory", *args: Any, **kwargs: Any) -> Any:
        return with_redis(
            lambda: getattr(self.redis, name)(*args, **kwargs),
            fallback=lambda: getattr(self.memory, name)(*args, **kwargs),
        )

    return method


class RedisOrMemory(BaseCache):
    def __init__(self, server: str, params: dict[str, Any]) -> None:
        super().__init__(params)
        self.redis = RedisCache(server, params)
        self.memory = LocMemCache("without-redis", {"OPTIONS": {"MAX_ENTRIES": 10_000}})

    add = _from_either("add")
    clear = _from_either("clear")
    delete = _from_either("delete")
    get = _from_either("get")
    get_many = _from_either("get_many")
    incr = _from_either("incr")
    set = _from_either("set")
    set_many = _from_either("set_many")
    touch = _from_either("touch")
