"""A tablet and a projector, which send what their pages' scripts send."""

import asyncio
import re
import time
from collections import deque
from collections.abc import Callable
from random import Random

from bench.http_client import Browser, Response
from bench.metrics import Metrics
from bench.moves import drafts_before, moves_for
from bench.screens import Fields, Screen


class LiveClient:
    base: str  # the path of the live page that it has open
    screen: Screen

    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.on_screen: Callable[[], None] = lambda: None
        self._shown: deque[tuple[int, float]] = deque(maxlen=200)

    async def open(self, base: str) -> None:
        self.base, self.screen = base, Screen((await self.browser.request(base)).text)
        self._shown.clear()

    async def send(self, path: str, fields: Fields | None = None) -> Response:
        response = await self.browser.request(f"{self.base}{path}/", fields)
        if response.body:
            self.show(response.text)
        return response

    async def listen(self, metrics: Metrics) -> None:
        while True:
            with metrics.recording_errors("a stream"):
                async for text in self.browser.screens(f"{self.base}stream/"):
                    self.show(text)
                metrics.record_error("a stream ended")
            await asyncio.sleep(1)

    def show(self, text: str) -> None:
        screen = Screen(text)
        if screen.version >= self.screen.version:
            self.screen = screen
            self._shown.append((screen.version, time.monotonic()))
            self.on_screen()

    def got_at(self, version: int) -> float | None:
        return next((at for shown, at in self._shown if shown >= version), None)


class Projector(LiveClient):
    async def open_session(self, classroom_id: int, game: str, seconds: int) -> str:
        """Returns the code to join with."""
        path = f"/classrooms/{classroom_id}/play/{game}/"
        await self.browser.request(path)
        choices = {"preset": "printed", "seconds": seconds, "players": "class-4"}
        await self.open((await self.browser.request(path, choices)).headers["location"])
        return str(re.findall(r'class="code"[^>]*>\s*(\w+)', self.screen.text)[0])


class Tablet(LiveClient):
    def __init__(self, browser: Browser, student_id: int, rng: Random) -> None:
        super().__init__(browser)
        self._student_id, self._rng = student_id, rng
        self._token, self._sequence = "", 0
        self._taps: list[tuple[str, Fields]] = []
        self.is_awaiting_response = False

    async def join(self, code: str) -> None:
        path = f"/join/{code}/{self._student_id}/"
        await self.browser.request(path)
        response = await self.browser.request(path, {})
        if "location" not in response.headers:
            raise ConnectionRefusedError("A tablet was not let in.")
        await self.open(response.headers["location"])

    @property
    def can_tap(self) -> bool:
        if self.is_awaiting_response:
            return False
        if self.screen.token != self._token:
            self._token, self._taps = self.screen.token, []
            # Should the rules refuse one, the next is tried.
            for move in moves_for(self.screen, self._rng):
                self._taps += [*(("draft", draft) for draft in drafts_before(move)), ("move", move)]
        return bool(self._taps)

    def next_tap(self) -> tuple[str, Fields]:
        """Return the next tap's path and fields."""
        path, fields = self._taps.pop(0)
        return path, self._signed(fields) if path == "draft" else {**fields, "token": self._token}

    def spare_draft(self) -> Fields | None:
        """Return a draft that can be sent at any time without changing the game."""
        drafts = [fields for path, fields in self._taps if path == "draft"] if self.can_tap else []
        return self._signed(drafts[0]) if drafts else None

    def _signed(self, draft: Fields) -> Fields:
        self._sequence += 1
        return {**draft, "token": self._token, "sequence": self._sequence}
