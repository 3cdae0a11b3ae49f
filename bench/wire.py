"""Just enough of an HTTP client. A full one would take more of the processor than the server."""

import asyncio
import gzip
from collections.abc import AsyncIterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

import httptools

HOST = "127.0.0.1"
_SECONDS_KEPT_OPEN = 30  # less than the server allows


@dataclass
class Answer:
    """Its `on_` methods are the parser's to call."""

    cookies: dict[str, str]
    status: int = 0
    headers: dict[str, str] = field(default_factory=dict)
    body: bytes = b""
    is_whole: bool = False

    def on_header(self, name: bytes, value: bytes) -> None:
        self.headers[name.decode().lower()] = value.decode()
        if name.lower() == b"set-cookie":
            cookie, _, content = value.decode().partition(";")[0].partition("=")
            self.cookies[cookie] = content

    def on_body(self, part: bytes) -> None:
        self.body += part

    def on_message_complete(self) -> None:
        self.is_whole = True

    @property
    def text(self) -> str:
        is_packed = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if is_packed else self.body).decode()


class _Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self.used_at = 0.0

    async def exchange(self, request: bytes, answer: Answer) -> AsyncIterator[None]:
        """Yields each time that more of the answer has come."""
        parser = httptools.HttpResponseParser(answer)
        self._writer.write(request)
        while not answer.is_whole:
            if not (data := await self._reader.read(1 << 17)):
                raise ConnectionResetError("The server closed the connection.")
            parser.feed_data(data)
            answer.status = parser.get_status_code()
            yield
        self.used_at = asyncio.get_running_loop().time()

    def close(self) -> None:
        self._writer.close()


class Browser:
    """Keeps cookies and connections. It asks each of the server's processes in turn."""

    def __init__(self, ports: list[int], cookies: Mapping[str, str] | None = None) -> None:
        self._ports = list(ports)
        self._cookies = dict(cookies or {})
        self._spare: dict[int, list[_Connection]] = {port: [] for port in ports}

    async def ask(self, path: str, fields: Mapping[str, Any] | None = None) -> Answer:
        """A POST if there are fields."""
        port, answer = self._next_port(), Answer(self._cookies)
        spare, now = self._spare[port], asyncio.get_running_loop().time()
        while spare and now - spare[0].used_at > _SECONDS_KEPT_OPEN:
            spare.pop(0).close()
        connection = spare.pop() if spare else await _connect(port)
        try:
            async for _ in connection.exchange(self._request(port, path, fields), answer):
                pass
        except BaseException:
            connection.close()
            raise
        spare.append(connection)
        if answer.status >= 400:
            raise ConnectionError(f"{answer.status} for {path.strip('/').rpartition('/')[2]}")
        return answer

    async def screens(self, path: str) -> AsyncIterator[str]:
        """Those that an event stream brings, until it ends."""
        port, answer = self._next_port(), Answer(self._cookies)
        with closing(await _connect(port)) as connection:
            async for _ in connection.exchange(self._request(port, path, None), answer):
                *events, answer.body = answer.body.split(b"\n\n")
                for event in events:
                    if event.startswith(b"event:screen"):
                        yield event.decode().replace("\ndata:", "\n")

    def close(self) -> None:
        for spare in self._spare.values():
            while spare:
                spare.pop().close()

    def _next_port(self) -> int:
        self._ports.append(self._ports.pop(0))
        return self._ports[-1]

    def _request(self, port: int, path: str, fields: Mapping[str, Any] | None) -> bytes:
        body = urlencode(fields or {})
        lines = [
            f"{'GET' if fields is None else 'POST'} {path} HTTP/1.1",
            f"Host: {HOST}:{port}",
            "Accept-Encoding: gzip, deflate",
            f"Cookie: {'; '.join(f'{name}={value}' for name, value in self._cookies.items())}",
        ]
        if fields is not None:
            lines += [
                f"X-CSRFToken: {self._cookies.get('csrftoken', '')}",
                "Content-Type: application/x-www-form-urlencoded",
                f"Content-Length: {len(body)}",
            ]
        return "\r\n".join([*lines, "", body]).encode()


async def _connect(port: int) -> _Connection:
    return _Connection(*await asyncio.open_connection(HOST, port))
