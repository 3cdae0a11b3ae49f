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

from bench import costs, sample_data, timers
from bench.class_session import ClassSession
from bench.metrics import Metrics
from bench.server import Server
from bench.tables import SECONDS_BETWEEN_TAPS
from games.timers.expiry import percentile

_LOG_INTERVAL_SECONDS = 60


@dataclass(frozen=True)
class Plan:
    tablets: int
    seconds: int
    game: str
    timer: int
    web: int
    reports: bool
    mends: bool


class Run:
    def __init__(self, plan: Plan) -> None:
        self._plan, self._metrics, self._server = plan, Metrics(), Server(plan.web)
        self._sessions = [
            ClassSession(
                each,
                self._server.ports,
                self._metrics,
                game=plan.game,
                timer=plan.timer,
                mends=plan.mends,
            )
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
                # Classes' buzzers are spread over a pass, as those of separate rooms would be.
                gap = plan.timer / len(self._sessions)
                for number, session in enumerate(self._sessions):
                    tasks.create_task(session.play(stopped, after_seconds=number * gap))
                await asyncio.sleep(max(plan.timer - gap + 1, 11 if self._reported else 0))
                began_at, began, before = timezone.now(), time.monotonic(), await server.usage()
                metrics.is_measuring = True
                await self._wait_out_the_run()
                metrics.is_measuring = False
                after, seconds = await server.usage(), time.monotonic() - began
                stopped.set()
                reports_stopped.set()
        finally:
            reports_stopped.set()
        expiries = await self._expiries(began_at)
        _log("Measuring a bare view.")
        rate = max(plan.tablets / SECONDS_BETWEEN_TAPS, 20)
        cost = await costs.measure(
            server, self._sessions, metrics, seconds=_cost_sample_seconds(plan), rate=rate
        )
        used = after.cpu_seconds - before.cpu_seconds
        moves, drafts = metrics.succeeded("move"), metrics.succeeded("draft")
        move = (used - cost.idle * seconds - cost.draft * drafts) / max(moves, 1)
        is_alone = not plan.reports  # their work cannot be told apart from the moves'
        return {
            "tablets": plan.tablets,
            **_tap_figures(metrics),
            **_timer_figures(expiries),
            "server_rss_mb": _rounded(after.peak_rss_mb or None),
            "cpu_ratio": _rounded(
                move / cost.bare if is_alone and moves and cost.bare else None, 2
            ),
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
            _log(f"{left:.0f} s left, {self._metrics.taps} taps, {memory:.1f} MB")
            await asyncio.sleep(min(ends - time.monotonic(), _LOG_INTERVAL_SECONDS))

    async def _expiries(self, since: datetime) -> timers.Expiries:
        """Return the timers that rang. A short run waits for its first ones."""

        def look() -> timers.Expiries:
            try:
                return timers.expiries_since(since)
            finally:
                connection.close()

        give_up_at = time.monotonic() + self._plan.timer + 2
        while not (found := await asyncio.to_thread(look)).late_ms:
            if time.monotonic() > give_up_at:
                break
            await asyncio.sleep(1)
        return found


def _tap_figures(metrics: Metrics) -> dict[str, Any]:
    return {
        "taps": metrics.taps,
        "moves": metrics.succeeded("move"),
        "errors": metrics.errors.total(),
        "p50_ms": _rounded(metrics.percentile_ms("move", 50)),
        "p95_ms": _rounded(metrics.percentile_ms("move", 95)),
        "p99_ms": _rounded(metrics.percentile_ms("move", 99)),
        "moves_failed": metrics.failed["move"],
        "drafts": metrics.succeeded("draft"),
        "draft_p50_ms": _rounded(metrics.percentile_ms("draft", 50)),
        "draft_p95_ms": _rounded(metrics.percentile_ms("draft", 95)),
        "drafts_failed": metrics.failed["draft"],
        "draft_errors": metrics.errors["draft"],
        "other_p95_ms": _rounded(metrics.percentile_ms("other", 95)),
        "others_failed": metrics.failed["other"],
        **{name: metrics.counts[name] for name in ("mends", "resends", "polls", "pongs")},
        "last_seconds_share": _share(metrics.counts["in the last seconds"], metrics.taps),
        "errors_by_kind": dict(metrics.errors),
    }


def _timer_figures(expiries: timers.Expiries) -> dict[str, Any]:
    return {
        "timers": len(expiries.late_ms),
        "timer_late_p99_ms": _rounded(percentile(expiries.late_ms, 99)),
        "timer_celery_share": _share(expiries.ended_by["task"], len(expiries.late_ms)),
        "timers_ended_by": dict(expiries.ended_by),
    }


def _share(part: int, whole: int) -> float | None:
    return round(part / whole, 3) if whole else None


def _cost_sample_seconds(plan: Plan) -> float:
    return min(max(plan.seconds / 6, 1), 10)


def _rounded(figure: float | None, places: int = 1) -> float | None:
    return None if figure is None else round(figure, places)


def _log(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
