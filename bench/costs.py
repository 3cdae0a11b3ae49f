"""What one request costs the server, found while the games are paused and every stream is open."""

import asyncio
import time
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from itertools import cycle
from typing import Any

from bench.class_session import ClassSession
from bench.metrics import Metrics
from bench.server import Server

Request = Callable[[], Coroutine[Any, Any, object]]


@dataclass(frozen=True)
class Costs:
    """In seconds of the processor."""

    idle: float  # for each second: heartbeats, sweeps and the like
    draft: float
    bare: float


async def measure(
    server: Server, sessions: list[ClassSession], metrics: Metrics, *, seconds: float, rate: float
) -> Costs:
    """Measure each cost at the run's own rate, since a request costs more on an idle processor."""

    async def send(request: Request) -> None:
        with metrics.recording_errors("cost sample"):
            await request()

    async def cpu_a_second(requests: list[Request]) -> float:
        before, began = await server.usage(), time.monotonic()
        async with asyncio.TaskGroup() as sending:
            for number, request in zip(range(round(seconds * rate)), cycle(requests)):
                await asyncio.sleep(began + number / rate - time.monotonic())
                sending.create_task(send(request))
            await asyncio.sleep(began + seconds - time.monotonic())
        used = (await server.usage()).cpu_seconds - before.cpu_seconds
        return used / (time.monotonic() - began)

    async def cost_of(requests: list[Request]) -> float:
        return max(await cpu_a_second(requests) - idle, 0) / rate if requests else 0

    for session in sessions:
        await session.projector.send("do/pause", {})
    await asyncio.sleep(1)
    idle = await cpu_a_second([])
    drafts = [
        lambda t=child.tablet, d=draft: t.send("draft", t.signed_draft(d))
        for session in sessions
        for child in session.children
        if (draft := child.spare_draft())
    ]
    bares = [lambda b=session.projector.browser: b.request("/bare/", {}) for session in sessions]
    await bares[0]()
    return Costs(idle, draft=await cost_of([*drafts]), bare=await cost_of([*bares]))
