"""Times a table's taps, which follow a schedule that pays no heed to how the server is doing."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random

from bench.children import Child, Pace
from bench.metrics import Metrics, TapKind

SECONDS_BETWEEN_TAPS = 5  # of one tablet, on average
TAP_TIMEOUT_SECONDS = 10.0
LAST_SECONDS = 3.0  # of a pass: a child who hurries begins in the first half of them
HURRIED_TAP_SECONDS = 0.35


class Table:
    def __init__(self, children: list[Child], metrics: Metrics, rng: Random) -> None:
        self._children, self._metrics, self._rng = children, metrics, rng
        self._tablets = [child.tablet for child in children]
        self._changed = asyncio.Event()
        self._moves_under_way = 0
        for tablet in self._tablets:
            tablet.on_screen = self._changed.set

    @property
    def is_over(self) -> bool:
        return self._tablets[0].screen.moment.endswith(":over")

    @property
    def break_moment(self) -> str | None:
        """What the teacher's "Next round" names, while the table is waiting for it."""
        moment = self._tablets[0].screen.moment
        return f"{moment}/0" if moment.endswith("tally") else None

    async def until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._changed.clear()
            await self._changed.wait()

    async def play(self, stopped: asyncio.Event) -> None:
        """Send taps until the game ends or the run is stopped, and see the last of them through."""

        async def goes_on_until(due: float) -> bool:
            with suppress(TimeoutError):
                await asyncio.wait_for(stopped.wait(), max(due - time.monotonic(), 0))
            return not (stopped.is_set() or self.is_over)

        async def hurry(child: Child, moment: str, buzzer_at: float) -> None:
            due = buzzer_at - LAST_SECONDS * self._rng.uniform(0.5, 1)
            due = max(due, time.monotonic())
            while due < buzzer_at and await goes_on_until(due) and child.moment == moment:
                tasks.create_task(self.tap(due, child))
                due += HURRIED_TAP_SECONDS

        def on_screen(child: Child) -> None:
            self._changed.set()
            if child.notice_new_phase() and child.pace is Pace.LAST_SECONDS and child.buzzer_at:
                child.tablet.spawn(hurry(child, child.moment, child.buzzer_at))

        due = time.monotonic()
        async with asyncio.TaskGroup() as tasks:
            for child in self._children:
                child.tablet.on_screen = partial(on_screen, child)
                on_screen(child)
            rate = len(self._children) / SECONDS_BETWEEN_TAPS
            while await goes_on_until(due := due + self._rng.expovariate(rate)):
                tasks.create_task(self.tap(due))

    async def tap(self, due: float, hurrying: Child | None = None) -> None:
        """Make one tap, by this child or any who can, and time it from when it was due.

        It waits for a move that the table has yet to see. If nobody can act after that, it lapses.
        """
        metrics, is_measured = self._metrics, self._metrics.is_measuring
        kind: TapKind = "move"
        path, ended = "move", None
        try:
            async with asyncio.timeout(due + TAP_TIMEOUT_SECONDS - time.monotonic()):
                if hurrying:
                    ready = [hurrying] if hurrying.is_hurrying and hurrying.can_tap else []
                else:
                    await self.until(lambda: self._ready() or not self._moves_under_way)
                    ready = self._ready()
                if not ready:
                    return
                child = self._rng.choice(ready)
                token = child.tablet.screen.token
                path, answer = child.tap()
                kind = "draft" if path == "draft" else "move" if path == "move" else "other"
                self._count(child, path)
                self._moves_under_way += path == "move"
                try:
                    screen = await asyncio.shield(answer)
                    if screen and path == "move" and screen.token != token:
                        ended = await self._all_have(screen.version)
                    elif screen:
                        kind, ended = "draft" if path == "draft" else "other", time.monotonic()
                finally:
                    self._moves_under_way -= path == "move"
                    self._changed.set()
        except TimeoutError:
            metrics.record_error(path.partition("/")[0], f"over {TAP_TIMEOUT_SECONDS:g} seconds")
        if is_measured:
            metrics.record_tap(kind, (ended or time.monotonic()) - due, failed=ended is None)

    def _ready(self) -> list[Child]:
        return [child for child in self._children if not child.is_hurrying and child.can_tap]

    def _count(self, child: Child, path: str) -> None:
        if path.startswith("mend"):
            self._metrics.count("mends")
        if child.buzzer_at and child.buzzer_at - time.monotonic() <= LAST_SECONDS:
            self._metrics.count("in the last seconds")

    async def _all_have(self, version: int) -> float:
        await self.until(lambda: all(each.screen.version >= version for each in self._tablets))
        return max(each.got_at(version) or time.monotonic() for each in self._tablets)
