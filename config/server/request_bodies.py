"""Reads each request whole before Django sees it, so that a stalled upload holds no thread."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.template.loader import render_to_string

App = Callable[[Any, Any, Any], Awaitable[None]]

READ_TIMEOUT_SECONDS = 30


class _TooLarge(Exception):
    pass


def buffer_request_body(handle: Callable[[Any, bytes, Any], Awaitable[None]]) -> App:
    """Make an ASGI app that calls `handle` with the whole body, or answers 408 or 413."""

    async def read_then_call(scope: Any, receive: Any, send: Any) -> None:
        try:
            async with asyncio.timeout(READ_TIMEOUT_SECONDS):
                body = await _read(scope, receive)
        except _TooLarge:
            await _refuse(send, 413)
        except TimeoutError:
            await _refuse(send, 408)
        except ConnectionAbortedError:
            pass
        else:
            await handle(scope, body, send)

    return read_then_call


async def _read(scope: Any, receive: Any) -> bytes:
    if int(dict(scope["headers"]).get(b"content-length", 0)) > settings.MAX_REQUEST_BYTES:
        raise _TooLarge
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionAbortedError
        body += message.get("body", b"")
        if len(body) > settings.MAX_REQUEST_BYTES:
            raise _TooLarge
        if not message.get("more_body"):
            return bytes(body)


async def _refuse(send: Any, status: int) -> None:
    headers = [(b"content-type", b"text/html; charset=utf-8"), (b"cache-control", b"no-store")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": render_to_string(f"{status}.html").encode()})
