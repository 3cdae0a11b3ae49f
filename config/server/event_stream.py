"""Server-sent events. An open stream holds no thread and no database connection."""

import asyncio
import logging
from typing import Any

from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.http import HttpResponseBase

from config.server.wsgi_bridge import environ_of
from games.realtime.streams import Stream, StreamRegistry, StreamResponse, in_thread

logger = logging.getLogger(__name__)

RECHECK_SECONDS = 30


class EventStreamApp:
    """The ASGI app that pushes a live page's screens to it."""

    def __init__(self, django: WSGIHandler) -> None:
        self._django = django
        self._registry = StreamRegistry()
        self._closing = asyncio.Event()

    def close_all(self) -> None:
        """End every stream. The server waits for all responses, so it cannot stop before that."""
        self._closing.set()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        response = await self._authorize(scope)
        granted = isinstance(response, StreamResponse)
        headers = [
            (b"content-type", b"text/event-stream" if granted else b"text/plain"),
            (b"cache-control", b"no-store"),
            (b"x-accel-buffering", b"no"),
        ]
        status = 200 if granted else max(response.status_code, 403)
        await send({"type": "http.response.start", "status": status, "headers": headers})
        if isinstance(response, StreamResponse):
            jobs = [self._push(Stream(response), send), _wait_for_disconnect(receive)]
            if response.tablet_id is None:  # a tablet is checked by its audience's roll call
                jobs.append(self._recheck(scope, send))
            tasks = [asyncio.create_task(job) for job in (*jobs, self._closing.wait())]
            try:
                ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
            for error in filter(None, (task.exception() for task in ended)):
                # It ends with no `gone`, so the page connects again.
                logger.error("A stream of session %s failed.", response.session_id, exc_info=error)
        await send({"type": "http.response.body"})

    async def _push(self, stream: Stream, send: Any) -> None:
        with self._registry.register(stream) as session_streams:
            while True:
                before = stream.shown
                if session_streams.is_behind(stream):
                    if before and stream.response.rest_seconds:
                        await asyncio.sleep(stream.response.rest_seconds)
                    stream.shown = await session_streams.render(stream)
                if stream.shown is None:
                    break
                stream.woken.clear()
                if before and before.versions == stream.shown.versions:
                    await _send_event(send, "beat", str(stream.shown.versions.number))
                else:
                    await _send_event(send, "screen", stream.shown.html)
                if stream.needs_ping:
                    stream.needs_ping = False
                    await _send_event(send, "ping", "-")
                if not session_streams.is_behind(stream):
                    await stream.woken.wait()
        await _send_event(send, "gone", "-")

    async def _recheck(self, scope: Any, send: Any) -> None:
        """Authorize the stream again at intervals, and return once it is refused."""
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            answer = await self._authorize(scope)
            if not isinstance(answer, StreamResponse):
                break
        if answer.status_code < 500:
            await _send_event(send, "gone", "-")

    async def _authorize(self, scope: Any) -> HttpResponseBase:
        """Run the stream's Django view, behind all the usual middleware, to see who may listen."""
        request = WSGIRequest(environ_of(scope))
        return await in_thread(lambda: self._django.get_response(request))


async def _wait_for_disconnect(receive: Any) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def _send_event(send: Any, event: str, data: str) -> None:
    lines = "".join(f"data:{line.strip()}\n" for line in data.splitlines() if line.strip())
    body = f"event:{event}\n{lines}\n".encode()
    await send({"type": "http.response.body", "body": body, "more_body": True})
