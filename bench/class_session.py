"""A class at play: one session after another, for as long as it is wanted."""

import asyncio
from collections import defaultdict
from collections.abc import Coroutine
from random import Random
from typing import Any

from bench.clients import Projector, Tablet
from bench.http_client import Browser
from bench.metrics import Metrics
from bench.sample_data import SampleClass
from bench.tables import Table

_SECONDS_BETWEEN_REFRESHES = 5  # as the projector's page does


class ClassSession:
    def __init__(
        self, sample: SampleClass, ports: list[int], metrics: Metrics, *, game: str, timer: int
    ) -> None:
        self._sample, self._metrics, self._game, self._timer = sample, metrics, game, timer
        self._rng = Random(sample.classroom_id)
        self.projector = Projector(Browser(ports, sample.cookies))
        self.tablets = [
            Tablet(Browser(self._rng.sample(ports, len(ports))), pk, Random(pk))
            for pk in sample.student_ids
        ]
        self._background: list[asyncio.Task[None]] = []

    async def open_and_join(self) -> None:
        """Open a session, which everyone joins."""
        self.disconnect()
        code = await self.projector.open_session(self._sample.classroom_id, self._game, self._timer)
        self._spawn(self.projector.listen(self._metrics))
        self._spawn(self._refresh())
        for tablet in self.tablets:
            await tablet.join(code)
            self._spawn(tablet.listen(self._metrics))

    async def play(self, stopped: asyncio.Event, *, after_seconds: float) -> None:
        await asyncio.sleep(after_seconds)
        while True:
            tables = await self._start()
            for table in tables:
                self._spawn(self._end_breaks(table))
            await asyncio.gather(*(table.play(stopped) for table in tables))
            if stopped.is_set():
                return
            await self.open_and_join()

    def disconnect(self) -> None:
        while self._background:
            self._background.pop().cancel()
        for client in (self.projector, *self.tablets):
            client.browser.close()

    async def _start(self) -> list[Table]:
        await self.projector.send("do/start", {})
        version = self.projector.screen.version
        async with asyncio.timeout(60):
            while any(tablet.screen.version < version for tablet in self.tablets):
                await asyncio.sleep(0.02)
        at_game: dict[str, list[Tablet]] = defaultdict(list)
        for tablet in self.tablets:
            at_game[tablet.screen.token.partition(":")[0]].append(tablet)
        return [Table(each, self._metrics, Random(self._rng.random())) for each in at_game.values()]

    async def _end_breaks(self, table: Table) -> None:
        """End each of a table's breaks at once, so that it is never idle."""
        while True:
            await table.until(lambda: table.break_moment)
            moment = table.break_moment
            with self._metrics.recording_errors("the teacher's tap"):
                await self.projector.send("do/go-on", {"moments": moment})
            await table.until(lambda: table.break_moment != moment)  # noqa: B023

    async def _refresh(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_REFRESHES)
            with self._metrics.recording_errors("the projector"):
                await self.projector.send("screen")

    def _spawn(self, job: Coroutine[Any, Any, None]) -> None:
        self._background.append(asyncio.create_task(job))
