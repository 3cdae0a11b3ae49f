"""A class at play: one session after another, for as long as it is wanted."""

import asyncio
from collections import defaultdict
from random import Random

from bench.children import Child
from bench.clients import Projector, Tablet
from bench.http_client import Browser
from bench.metrics import Metrics
from bench.sample_data import SampleClass
from bench.tables import Table

_SECONDS_TO_START = 60


class ClassSession:
    def __init__(
        self,
        sample: SampleClass,
        ports: list[int],
        metrics: Metrics,
        *,
        game: str,
        timer: int,
        mends: bool,
    ) -> None:
        self._sample, self._metrics, self._game, self._timer = sample, metrics, game, timer
        self._rng = Random(sample.classroom_id)
        self.projector = Projector(Browser(ports, sample.cookies), metrics)
        self.children = [
            Child(
                Tablet(Browser(self._rng.sample(ports, len(ports))), metrics, pk),
                Random(pk),
                mends=mends,
            )
            for pk in sample.student_ids
        ]
        self._tablets = [child.tablet for child in self.children]

    async def open_and_join(self) -> None:
        """Open a session, which everyone joins."""
        self.disconnect()
        code = await self.projector.open_session(self._sample.classroom_id, self._game, self._timer)
        for tablet in self._tablets:
            await tablet.join(code)

    async def play(self, stopped: asyncio.Event, *, after_seconds: float) -> None:
        await asyncio.sleep(after_seconds)
        while True:
            tables = await self._start()
            self.projector.spawn(self._end_pauses(stopped))
            for table in tables:
                self.projector.spawn(self._end_breaks(table))
            await asyncio.gather(*(table.play(stopped) for table in tables))
            if stopped.is_set():
                return
            await self.open_and_join()

    def disconnect(self) -> None:
        for page in (self.projector, *self._tablets):
            page.close()

    async def _start(self) -> list[Table]:
        await self.projector.send("do/start", {})
        async with asyncio.timeout(_SECONDS_TO_START):
            while not all(tablet.screen.game for tablet in self._tablets):
                await asyncio.sleep(0.02)
        at_game: dict[str, list[Child]] = defaultdict(list)
        for child in self.children:
            at_game[child.tablet.screen.game].append(child)
        return [Table(each, self._metrics, Random(self._rng.random())) for each in at_game.values()]

    async def _end_breaks(self, table: Table) -> None:
        """End each of a table's breaks at once, so that it is never idle."""
        while True:
            await table.until(lambda: table.break_moment)
            moment = table.break_moment
            with self._metrics.recording_errors("teacher"):
                await self.projector.press("do/go-on", {"moments": moment})
            await table.until(lambda: table.break_moment != moment)  # noqa: B023

    async def _end_pauses(self, stopped: asyncio.Event) -> None:
        """Resume a session that paused itself, as it does when a server falls far behind."""
        while not stopped.is_set():
            if any(tablet.screen.is_paused for tablet in self._tablets):
                self._metrics.record_error("pause", "A session paused itself.")
                with self._metrics.recording_errors("teacher"):
                    await self.projector.press("do/resume", {})
            await asyncio.sleep(2)
