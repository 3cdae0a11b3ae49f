"""Runs Django on a few threads. Responses are buffered, so a stalled reader holds no thread."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any

from a2wsgi.wsgi import build_environ
from django.core.handlers.wsgi import WSGIHandler

_THREADS = 4


class WsgiBridge:
    def __init__(self, django: WSGIHandler) -> None:
        self._django = django
        self._threads = ThreadPoolExecutor(_THREADS, thread_name_prefix="pages")

    async def handle(self, scope: Any, body: bytes, send: Any) -> None:
        loop = asyncio.get_running_loop()
        for message in await loop.run_in_executor(self._threads, self._run, scope, body):
            await send(message)

    def _run(self, scope: Any, body: bytes) -> list[dict[str, Any]]:
        start: dict[str, Any] = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]], *_: object) -> Any:
            start["status"] = int(status[:3])
            start["headers"] = [
                (name.lower().encode("latin-1"), value.strip().encode("latin-1"))
                for name, value in headers
            ]

        with closing(self._django(environ_of(scope, body), start_response)) as response:
            return [start, {"type": "http.response.body", "body": b"".join(response)}]


def environ_of(scope: Any, body: bytes = b"") -> Any:
    environ = build_environ(scope, io.BytesIO(body))  # type: ignore[arg-type]
    # Django reads no more than this says, and a chunked body comes without it.
    return {**environ, "CONTENT_LENGTH": str(len(body))}
