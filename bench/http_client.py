"""Just enough of an HTTP client. A full one would take more of the processor than the server."""

import asyncio
import gzip
from collections.abc import AsyncGenerator, AsyncIterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

import httptools

HOST = "127.0.0.1"
_SECONDS_KEPT_OPEN = 30  # less than the server allows


class RejectedError(ConnectionError):
    """The status was 400 to 499, after which no page sends a request again."""


@dataclass
class Response:
    """An HTTP response. The parser calls its `on_` methods."""

    cookies: dict[str, str]
    status: int = 0
    headers: dict[str, str] = field(default_factory=dict)
    body: bytes = b""
    is_complete: bool = False

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers[name.decode().lower()] = value.decode()
        if name.lower() == b"set-cookie":
            cookie, _, content = value.decode().partition(";")[0].partition("=")
            self.cookies[cookie] = content

    def on_body(self, part: bytes) -> None:
        self.body += part

    def on_message_complete(self) -> None:
        self.is_complete = True

    @property
    def text(self) -> str:
        is_packed = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if is_packed else self.body).decode()


class _Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self.used_at = 0.0

    async def exchange(self, request: bytes, response: Response) -> AsyncIterator[None]:
        """Yields each time that more of the response has come."""
        parser = httptools.HttpResponseParser(response)
        self._writer.write(request)
        while not response.is_complete:
            if not (data := await self._reader.read(1 << 17)):
                raise ConnectionResetError("The server closed the connection.")
            parser.feed_data(data)
            response.status = parser.get_status_code()
            yield
        self.used_at = asyncio.get_running_loop().time()

    def close(self) -> None:
        self._writer.close()


class Browser:
    """Keeps cookies and connections. It asks each of the server's processes in turn."""

    def __init__(self, ports: list[int], cookies: Mapping[str, str] | None = None) -> None:
        self._ports = list(ports)
        self._cookies = dict(cookies or {})
        self._idle: dict[int, list[_Connection]] = {port: [] for port in ports}

    async def request(
        self, path: str, fields: Mapping[str, Any] | None = None, *, is_htmx: bool = False
    ) -> Response:
        """Send a GET, or a POST if there are fields."""
        port, response = self._next_port(), Response(self._cookies)
        idle, now = self._idle[port], asyncio.get_running_loop().time()
        while idle and now - idle[0].used_at > _SECONDS_KEPT_OPEN:
            idle.pop(0).close()
        connection = idle.pop() if idle else await _connect(port)
        request = self._encode_request(port, path, fields, is_htmx=is_htmx)
        try:
            async for _ in connection.exchange(request, response):
                pass
        except BaseException:
            connection.close()
            raise
        idle.append(connection)
        if response.status >= 400:
            error = RejectedError if response.status < 500 else ConnectionError
            raise error(f"{response.status} for {path.strip('/').rpartition('/')[2]}")
        return response

    async def events(self, path: str) -> AsyncGenerator[tuple[str, str], None]:
        """Yield the name and the data of each event of a stream, until it ends."""
        port, response = self._next_port(), Response(self._cookies)
        with closing(await _connect(port)) as connection:
            async for _ in connection.exchange(self._encode_request(port, path, None), response):
                *events, response.body = response.body.split(b"\n\n")
                for event in events:
                    name, _, data = event.decode().replace("\ndata:", "\n").partition("\n")
                    yield name.removeprefix("event:"), data

    def close(self) -> None:
        for idle in self._idle.values():
            while idle:
                idle.pop().close()

    def _next_port(self) -> int:
        self._ports.append(self._ports.pop(0))
        return self._ports[-1]

    def _encode_request(
        self, port: int, path: str, fields: Mapping[str, Any] | None, *, is_htmx: bool = False
    ) -> bytes:
        body = urlencode(fields or {})
        lines = [
            f"{'GET' if fields is None else 'POST'} {path} HTTP/1.1",
            f"Host: {HOST}:{port}",
            "Accept-Encoding: gzip, deflate",
            f"Cookie: {'; '.join(f'{name}={value}' for name, value in self._cookies.items())}",
        ]
        if is_htmx:
            lines.append("HX-Request: true")
        if fields is not None:
            lines += [
                f"X-CSRFToken: {self._cookies.get('csrftoken', '')}",
                "Content-Type: application/x-www-form-urlencoded",
                f"Content-Length: {len(body)}",
            ]
        return "\r\n".join([*lines, "", body]).encode()


async def _connect(port: int) -> _Connection:
    return _Connection(*await asyncio.open_connection(HOST, port))
