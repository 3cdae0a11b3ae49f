"""An open live page. It listens, polls and answers pings as static/js/connection.js does."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import aclosing
from math import inf
from typing import Any, TypeVar

from bench.http_client import Browser
from bench.metrics import Metrics
from bench.screens import Fields, Screen

SILENCE_SECONDS = 3.0
POLL_SECONDS = 1.0
REOPEN_SECONDS = 8.0
TICK_SECONDS = 0.25
TIMEOUT_SECONDS = 2.5  # of a poll or a pong
MAX_BACKOFF = 4
HTMX_TIMEOUT_SECONDS = 4.0  # of any other request

T = TypeVar("T")


class LivePage:
    base: str  # its path
    screen: Screen

    def __init__(self, browser: Browser, metrics: Metrics) -> None:
        self.browser, self._metrics = browser, metrics
        self.on_screen: Callable[[], None] = lambda: None
        self._shown: deque[tuple[int, float]] = deque(maxlen=200)
        self._tasks: set[asyncio.Task[Any]] = set()
        self._stream: asyncio.Task[None] | None = None
        self._next_tick: asyncio.TimerHandle | None = None
        self._alive_at = self._opened_at = self._polled_at = -inf
        self._is_polling, self._backoff = False, 1

    async def open(self, base: str) -> None:
        """Load the page, and keep its screen up to date until `close`."""
        self.base, self.screen = base, Screen((await self.browser.request(base)).text)
        self._shown.clear()
        self._alive_at, self._polled_at = -inf, time.monotonic()
        self._is_polling, self._backoff = False, 1
        self._open_stream()
        self._tick()

    def close(self) -> None:
        self.on_screen = lambda: None
        if self._next_tick:
            self._next_tick.cancel()
        for task in self._tasks:
            task.cancel()
        self.browser.close()

    def spawn(self, job: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Run a job until it ends or the page is closed."""
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def send(self, path: str, fields: Fields | None = None) -> Screen:
        """Send a request with no time limit. Return the screen it brought, or else the present."""
        response = await self.browser.request(f"{self.base}{path}/", fields, is_htmx=True)
        if not response.body:
            return self.screen
        answer = Screen(response.text)
        self._show(answer, if_same_version=True)
        return answer

    async def press(self, path: str, fields: Fields) -> Screen:
        """Post once, within htmx's time limit."""
        async with asyncio.timeout(HTMX_TIMEOUT_SECONDS):
            return await self.send(path, fields)

    def got_at(self, version: int) -> float | None:
        """When it first showed this version of its table, or a later one."""
        return next((at for shown, at in self._shown if shown >= version), None)

    def _show(self, screen: Screen, *, if_same_version: bool) -> None:
        # Versions compare only within a table, and no tablet here goes back to the lobby.
        if screen.game != self.screen.game:
            if not screen.game:
                return
            self._shown.clear()
        elif screen.version < self.screen.version + (not if_same_version):
            return
        self.screen = screen
        self._shown.append((screen.version, time.monotonic()))
        self.on_screen()

    def _tick(self) -> None:
        self._next_tick = asyncio.get_running_loop().call_later(TICK_SECONDS, self._tick)
        now = time.monotonic()
        is_silent = now - self._alive_at > SILENCE_SECONDS
        if now - self._polled_at >= (POLL_SECONDS if is_silent else self.screen.refresh_seconds):
            self._start_poll()
        if is_silent and now - self._opened_at > REOPEN_SECONDS * self._backoff:
            self._open_stream()

    def _open_stream(self) -> None:
        if self._stream:
            self._stream.cancel()
        self._opened_at = time.monotonic()
        self._stream = self.spawn(self._listen())

    async def _listen(self) -> None:
        with self._metrics.recording_errors("stream"):
            async with aclosing(self.browser.events(f"{self.base}stream/?pings")) as events:
                async for name, data in events:
                    self._handle_event(name, data)
            raise ConnectionResetError("It ended.")
        self._alive_at = -inf
        soon = time.monotonic() - REOPEN_SECONDS * self._backoff + 2 * POLL_SECONDS
        self._opened_at = min(self._opened_at, soon)

    def _handle_event(self, name: str, data: str) -> None:
        if name in ("screen", "beat"):
            self._alive_at, self._backoff = time.monotonic(), 1
        if name == "screen":
            self._show(Screen(data), if_same_version=False)
        elif name == "beat" and int(data) > self.screen.version:
            self._start_poll()
        elif name == "ping":
            self.spawn(self._pong())

    def _start_poll(self) -> None:
        if not self._is_polling:
            self._is_polling, self._polled_at = True, time.monotonic()
            self._metrics.count("polls")
            self.spawn(self._poll())

    async def _poll(self) -> None:
        with self._metrics.recording_errors("poll"):
            try:
                async with asyncio.timeout(TIMEOUT_SECONDS * self._backoff):
                    await self.send("screen")
            except TimeoutError:
                self._backoff = min(2 * self._backoff, MAX_BACKOFF)
                raise
        self._is_polling = False

    async def _pong(self) -> None:
        self._metrics.count("pongs")
        with self._metrics.recording_errors("pong"):
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await self.browser.request(f"{self.base}pong/")
