"""A class at play: one session after another, for as long as it is wanted."""

import asyncio
from collections import defaultdict
from collections.abc import Coroutine
from random import Random
from typing import Any

from bench.devices import Projector, Tablet
from bench.school import SampleClass
from bench.tables import Table
from bench.tally import Tally
from bench.wire import Browser

_SECONDS_BETWEEN_REFRESHES = 5  # as the projector's page does


class ClassSession:
    def __init__(
        self, sample: SampleClass, ports: list[int], tally: Tally, *, game: str, timer: int
    ) -> None:
        self._sample, self._tally, self._game, self._timer = sample, tally, game, timer
        self._chance = Random(sample.classroom_id)
        self.projector = Projector(Browser(ports, sample.cookies))
        self.tablets = [
            Tablet(Browser(self._chance.sample(ports, len(ports))), pk, Random(pk))
            for pk in sample.student_ids
        ]
        self._background: list[asyncio.Task[None]] = []

    async def gather(self) -> None:
        """Open a session, which everyone joins."""
        self.hang_up()
        code = await self.projector.open_session(self._sample.classroom_id, self._game, self._timer)
        self._keep(self.projector.listen(self._tally))
        self._keep(self._refresh())
        for tablet in self.tablets:
            await tablet.join(code)
            self._keep(tablet.listen(self._tally))

    async def play(self, stopped: asyncio.Event, *, after_seconds: float) -> None:
        await asyncio.sleep(after_seconds)
        while True:
            tables = await self._start()
            for table in tables:
                self._keep(self._end_breaks(table))
            await asyncio.gather(*(table.play(stopped) for table in tables))
            if stopped.is_set():
                return
            await self.gather()

    def hang_up(self) -> None:
        while self._background:
            self._background.pop().cancel()
        for device in (self.projector, *self.tablets):
            device.browser.close()

    async def _start(self) -> list[Table]:
        await self.projector.send("do/start", {})
        version = self.projector.screen.version
        async with asyncio.timeout(60):
            while any(tablet.screen.version < version for tablet in self.tablets):
                await asyncio.sleep(0.02)
        at_game: dict[str, list[Tablet]] = defaultdict(list)
        for tablet in self.tablets:
            at_game[tablet.screen.token.partition(":")[0]].append(tablet)
        return [
            Table(each, self._tally, Random(self._chance.random())) for each in at_game.values()
        ]

    async def _end_breaks(self, table: Table) -> None:
        """At once, so that no table is idle."""
        while True:
            await table.until(lambda: table.break_moment)
            moment = table.break_moment
            with self._tally.noting_errors("the teacher's tap"):
                await self.projector.send("do/go-on", {"moments": moment})
            await table.until(lambda: table.break_moment != moment)  # noqa: B023

    async def _refresh(self) -> None:
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_REFRESHES)
            with self._tally.noting_errors("the projector"):
                await self.projector.send("screen")

    def _keep(self, job: Coroutine[Any, Any, None]) -> None:
        self._background.append(asyncio.create_task(job))
