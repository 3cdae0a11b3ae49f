"""The event loop that `serve` runs on.

Python's loop for Windows closes the listening socket for good when one connection is reset as it is
accepted (CPython issue 93821). Its other loop takes only 512 sockets, too few for 300 tablets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

UVICORN_LOOP = f"{__name__}:windows_loop" if sys.platform == "win32" else "auto"

_RETRY_SECONDS = 0.02
T = TypeVar("T")


async def accept_next(
    accept: Callable[[socket.socket], Awaitable[T]], listener: socket.socket
) -> T:
    """Accept a connection, passing over any that fail, for as long as the listener is open."""
    while True:
        try:
            return await accept(listener)
        except OSError:
            if listener.fileno() == -1:
                raise
        await asyncio.sleep(_RETRY_SECONDS)


if sys.platform == "win32":

    class _Proactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> "asyncio.Future[Any]":
            return asyncio.ensure_future(accept_next(super().accept, listener))

    def windows_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_Proactor())
