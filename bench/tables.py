"""A table's taps, on a schedule that pays no heed to how the server is doing."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random

from bench.devices import Tablet
from bench.tally import Tally

SECONDS_BETWEEN_TAPS = 5  # of one tablet, on average
PATIENCE_SECONDS = 10


class Table:
    def __init__(self, tablets: list[Tablet], tally: Tally, chance: Random) -> None:
        self._tablets, self._tally, self._chance = tablets, tally, chance
        self._changed = asyncio.Event()
        for tablet in tablets:
            tablet.on_screen = self._changed.set

    @property
    def is_over(self) -> bool:
        return self._tablets[0].screen.is_over

    @property
    def break_moment(self) -> str | None:
        """What the teacher's "Next round" names, while the table is waiting for it."""
        screen = self._tablets[0].screen
        is_break = "data-counting" in screen.text or 'class="meant"' in screen.text
        return f"{screen.token.partition(':')[0]}:{screen.phase}/0" if is_break else None

    async def until(self, is_so: Callable[[], object]) -> None:
        while not is_so():
            self._changed.clear()
            await self._changed.wait()

    async def play(self, stopped: asyncio.Event) -> None:
        """A tap goes to a child who has something to do, so that waiting lightens no load."""
        due = time.monotonic()
        async with asyncio.TaskGroup() as taps:
            while True:
                due += self._chance.expovariate(len(self._tablets) / SECONDS_BETWEEN_TAPS)
                with suppress(TimeoutError):
                    await asyncio.wait_for(stopped.wait(), max(due - time.monotonic(), 0))
                if stopped.is_set() or self.is_over:
                    return
                taps.create_task(self._tap(due))

    def _able(self) -> list[Tablet]:
        return [tablet for tablet in self._tablets if tablet.can_tap]

    async def _tap(self, due: float) -> None:
        """It is timed from when it was due, however long an earlier answer kept it waiting."""
        tally, counts = self._tally, self._tally.is_open
        with tally.noting_errors("a tap"):
            async with asyncio.timeout(PATIENCE_SECONDS):
                await self.until(lambda: self.is_over or self._able())
                if self.is_over:
                    return
                tablet = self._chance.choice(self._able())
                path, fields = tablet.next_tap()
                tally.taps += counts
                tally.drafts += counts and path == "draft"
                tablet.is_awaiting_answer = path == "move"
                try:
                    answer = await tablet.send(path, fields)
                finally:
                    tablet.is_awaiting_answer &= path != "move"
                    self._changed.set()
                if version := answer.headers.get("wordpods-version"):
                    last = await self._all_have(int(version))
                    tally.move_ms += [1000 * (last - due)] * counts

    async def _all_have(self, version: int) -> float:
        await self.until(lambda: all(each.screen.version >= version for each in self._tablets))
        return max(each.got_at(version) or time.monotonic() for each in self._tablets)
