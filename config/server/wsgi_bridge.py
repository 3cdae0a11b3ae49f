"""Runs Django on a few threads. Responses are buffered, so a stalled reader holds no thread.

Each kind of request has its own pool of threads, so that no slow page or sign-in holds up a tap.
"""

import asyncio
import io
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any

from django.core.handlers.wsgi import WSGIHandler
from django.urls import reverse

# Each thread may hold a database connection: config/settings.py sizes PostgreSQL's pool to suit.
THREADS = {
    "live": 4,
    "pages": 3,
    "sign-in": 1,  # checking a password takes a whole core
    "forgot-password": 1,  # it waits for the mail server, and anyone may ask
}
# What a class needs in order to join and play, and the health check that vouches for it.
_LIVE_PATHS = (
    "/play/",
    "/sessions/",
    "/join/",
    "/card/",
    "/class/",
    "/recordings/",
    "/static/",
    "/healthz",
)


def pool_for(method: str, path: str) -> str:
    """Return the name of the pool that answers a request."""
    if path.startswith(_LIVE_PATHS):
        return "live"
    if method == "POST":
        for route in ("sign-in", "forgot-password"):
            if path == reverse(route):
                return route
    return "pages"


class WsgiBridge:
    def __init__(self, django: WSGIHandler) -> None:
        self._django = django
        self._pools = {name: ThreadPoolExecutor(size, name) for name, size in THREADS.items()}

    async def handle(self, scope: Any, body: bytes, send: Any) -> None:
        pool = self._pools[pool_for(scope["method"], scope["path"])]
        for message in await asyncio.wrap_future(pool.submit(self._run, scope, body)):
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


def environ_of(scope: Any, body: bytes = b"") -> dict[str, Any]:
    """Return the WSGI environ (PEP 3333) for an ASGI request."""
    headers: dict[str, list[str]] = {}
    for name, value in scope["headers"]:
        if b"_" not in name:  # which could pass for a proxy's header, once dashes are replaced
            key = "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
            headers.setdefault(key, []).append(value.decode("latin-1"))
    environ = {
        key: ("; " if key == "HTTP_COOKIE" else ",").join(values) for key, values in headers.items()
    }
    host, port = scope.get("server") or ("localhost", 80)
    return {
        **environ,
        "CONTENT_LENGTH": str(len(body)),  # a chunked body comes without it
        "CONTENT_TYPE": environ.get("HTTP_CONTENT_TYPE", ""),
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "REMOTE_ADDR": scope["client"][0] if scope.get("client") else "",
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "wsgi.errors": sys.stderr,
        "wsgi.input": io.BytesIO(body),
        "wsgi.multiprocess": True,
        "wsgi.multithread": True,
        "wsgi.run_once": False,
        "wsgi.url_scheme": scope.get("scheme", "http"),
        "wsgi.version": (1, 0),
    }
