"""A table's taps, on a schedule that pays no heed to how the server is doing."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random

from bench.clients import Tablet
from bench.metrics import Metrics

SECONDS_BETWEEN_TAPS = 5  # of one tablet, on average
TAP_TIMEOUT_SECONDS = 10


class Table:
    def __init__(self, tablets: list[Tablet], metrics: Metrics, rng: Random) -> None:
        self._tablets, self._metrics, self._rng = tablets, metrics, rng
        self._changed = asyncio.Event()
        for tablet in tablets:
            tablet.on_screen = self._changed.set

    @property
    def is_over(self) -> bool:
        return self._tablets[0].screen.is_over

    @property
    def break_moment(self) -> str | None:
        """What the teacher's "Next round" names, while the table is waiting for it."""
        # From the token, since a child may be mending a miss in place of counting.
        moment = ":".join(self._tablets[0].screen.token.split(":")[:2])
        return f"{moment}/0" if moment.endswith("tally") else None

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._changed.clear()
            await self._changed.wait()

    async def play(self, stopped: asyncio.Event) -> None:
        """Send taps until the game ends. Each goes to a child who can act, to keep the load up."""
        due = time.monotonic()
        async with asyncio.TaskGroup() as taps:
            while True:
                due += self._rng.expovariate(len(self._tablets) / SECONDS_BETWEEN_TAPS)
                with suppress(TimeoutError):
                    await asyncio.wait_for(stopped.wait(), max(due - time.monotonic(), 0))
                if stopped.is_set() or self.is_over:
                    return
                taps.create_task(self._tap(due))

    def _ready_tablets(self) -> list[Tablet]:
        return [tablet for tablet in self._tablets if tablet.can_tap]

    async def _tap(self, due: float) -> None:
        """Send one tap, timed from when it was due, however long an earlier response delayed it."""
        metrics, counts = self._metrics, self._metrics.is_measuring
        with metrics.recording_errors("a tap"):
            async with asyncio.timeout(TAP_TIMEOUT_SECONDS):
                await self.until(lambda: self.is_over or self._ready_tablets())
                if self.is_over:
                    return
                tablet = self._rng.choice(self._ready_tablets())
                path, fields = tablet.next_tap()
                metrics.taps += counts
                metrics.drafts += counts and path == "draft"
                tablet.is_awaiting_response = path == "move"
                try:
                    response = await tablet.send(path, fields)
                finally:
                    tablet.is_awaiting_response &= path != "move"
                    self._changed.set()
                if version := response.headers.get("wordpods-version"):
                    last = await self._all_have(int(version))
                    metrics.move_ms += [1000 * (last - due)] * counts

    async def _all_have(self, version: int) -> float:
        await self.until(lambda: all(each.screen.version >= version for each in self._tablets))
        return max(each.got_at(version) or time.monotonic() for each in self._tablets)
