"""One run of the benchmark, from an empty database to its figures."""

import asyncio
import sys
import threading
import time
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import connection
from django.utils import timezone

from bench import costs, sample_data
from bench.class_session import ClassSession
from bench.metrics import Metrics
from bench.server import Server
from bench.tables import SECONDS_BETWEEN_TAPS
from games.timers import expiry

_LOG_INTERVAL_SECONDS = 60


@dataclass(frozen=True)
class Plan:
    tablets: int
    seconds: int
    game: str
    timer: int
    web: int
    reports: bool


class Run:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._metrics, self._server = plan, Metrics(), Server(plan.web)
        self._sessions = [
            ClassSession(each, self._server.ports, self._metrics, game=plan.game, timer=plan.timer)
            for each in sample_data.make_classes(plan.tablets)
        ]
        self._reported = sample_data.make_class_with_a_year() if plan.reports else None

    async def figures(self) -> dict[str, Any]:
        try:
            await self._server.start()
            _log(f"{self._plan.tablets} tablets are joining.")
            for session in self._sessions:
                await session.open_and_join()
            figures = await self._play()
            for session in self._sessions:
                session.disconnect()
            self._server.stop()
            return figures | {"restart_s": round(await self._server.start(), 2)}
        finally:
            self._server.stop()

    async def _play(self) -> dict[str, Any]:
        plan, metrics, server = self._plan, self._metrics, self._server
        stopped, reports_stopped = asyncio.Event(), threading.Event()
        reports_built = None
        try:
            async with asyncio.TaskGroup() as tasks:
                if self._reported:
                    queueing = asyncio.to_thread(
                        sample_data.keep_reports_queued, self._reported, reports_stopped
                    )
                    reports_built = tasks.create_task(queueing)
                # Classes do not all start in the same second.
                for number, session in enumerate(self._sessions):
                    tasks.create_task(session.play(stopped, after_seconds=number * 0.6))
                await asyncio.sleep(11 if self._reported else len(self._sessions) * 0.6)
                began_at, began, before = timezone.now(), time.monotonic(), await server.usage()
                metrics.is_measuring = True
                await self._wait_out_the_run()
                metrics.is_measuring = False
                after, seconds = await server.usage(), time.monotonic() - began
                stopped.set()
                reports_stopped.set()
        finally:
            reports_stopped.set()
        late = await self._lateness(began_at)
        _log("Measuring a bare view.")
        rate = max(plan.tablets / SECONDS_BETWEEN_TAPS, 20)
        cost = await costs.measure(
            server, self._sessions, seconds=_cost_sample_seconds(plan), rate=rate
        )
        used = after.cpu_seconds - before.cpu_seconds
        moves = sorted(metrics.move_ms)
        move = (used - cost.idle * seconds - cost.draft * metrics.drafts) / max(len(moves), 1)
        is_alone = not plan.reports  # their work cannot be told apart from the moves'
        return {
            "tablets": plan.tablets,
            "taps": metrics.taps,
            "moves": len(moves),
            "errors": metrics.errors.total(),
            "p50_ms": _rounded(expiry.percentile(moves, 50)),
            "p95_ms": _rounded(expiry.percentile(moves, 95)),
            "timer_late_p99_ms": _rounded(expiry.percentile(late, 99)),
            "server_rss_mb": _rounded(after.peak_rss_mb or None),
            "cpu_ratio": _rounded(
                move / cost.bare if is_alone and moves and cost.bare else None, 2
            ),
            "timers": len(late),
            "cores_used": _rounded(used / seconds, 2),
            "cores_idle": _rounded(cost.idle, 3),
            "move_cpu_ms": _rounded(1000 * move if is_alone else None, 2),
            "draft_cpu_ms": _rounded(1000 * cost.draft if is_alone else None, 2),
            "bare_cpu_ms": _rounded(1000 * cost.bare, 2),
            "reports_built": reports_built.result() if reports_built else 0,
        }

    async def _wait_out_the_run(self) -> None:
        ends = time.monotonic() + self._plan.seconds
        while (left := ends - time.monotonic()) > 0:
            memory = (await self._server.usage()).rss_mb
            _log(f"{left:.0f} s left, {len(self._metrics.move_ms)} moves, {memory:.1f} MB")
            await asyncio.sleep(min(ends - time.monotonic(), _LOG_INTERVAL_SECONDS))

    async def _lateness(self, since: datetime) -> list[float]:
        """Return how late each timer rang. A short run waits for its first timers."""

        def look() -> list[float]:
            try:
                return expiry.lateness_since(since)
            finally:
                connection.close()

        give_up_at = time.monotonic() + self._plan.timer + 2
        while not await asyncio.to_thread(look) and time.monotonic() < give_up_at:
            await asyncio.sleep(1)
        return await asyncio.to_thread(look)


def _cost_sample_seconds(plan: Plan) -> float:
    return min(max(plan.seconds / 6, 1), 10)


def _rounded(figure: float | None, places: int = 1) -> float | None:
    return None if figure is None else round(figure, places)


def _log(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
