"""Celery's workers and beat, on threads of the laptop's process or as processes of their own."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery.beat import EmbeddedService, Scheduler
from django.conf import settings

from config.celery import REPORTS, TIMERS, app
from config.environment import SetupError
from games.timers.watchdog import timers_are_working

BEAT_OPTIONS: dict[str, Any] = {"scheduler_cls": f"{__name__}:BeatScheduler"}

_SECONDS_TO_START = 30


class BeatScheduler(Scheduler):
    """Keeps no file, and starts afresh when the clock is put back.

    Celery's own would send nothing until the clock had caught up.
    """

    _ticked_at = 0.0

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        before, self._ticked_at = self._ticked_at, time.time()
        if self._ticked_at < before:
            for entry in self.schedule.values():
                entry.last_run_at = entry.default_now()
            self.populate_heap()
        return super().tick(*args, **kwargs)


def worker_options(queue: str) -> dict[str, Any]:
    return {
        "hostname": f"{queue}@wordpods",
        "queues": [queue],
        "pool_cls": "threads",  # forked children would share psycopg's pool
        # SQLite has one writer at a time, so more threads would only queue for it.
        "concurrency": 4 if queue == TIMERS and not settings.ON_LAPTOP else 1,
        "without_heartbeat": True,
        "without_mingle": True,
        "without_gossip": True,
    }


@contextmanager
def run_embedded() -> Iterator[None]:
    """Run both workers and beat on threads. The next start's sweeps do any work left pending."""
    for queue in (TIMERS, REPORTS):
        _start_worker(queue)
    beat: Any = EmbeddedService(app, thread=True, **BEAT_OPTIONS)
    beat.start()
    _await_first_sweep()
    try:
        yield
    finally:
        logging.disable()  # a task that falls due as Python exits is refused, which is no fault


def _start_worker(queue: str) -> None:
    ready = threading.Event()
    worker = app.WorkController(ready_callback=lambda _: ready.set(), **worker_options(queue))
    threading.Thread(target=worker.start, name=queue, daemon=True).start()
    # Queues are chosen on the shared app, so the next worker must wait until this one has its own.
    if not ready.wait(_SECONDS_TO_START):
        raise SetupError(f"The worker for {queue} did not start.")


def _await_first_sweep() -> None:
    """Wait for a first sweep, so that /healthz is right at once. Celery logs one that fails."""
    app.send_task("games.tasks.sweep_timers")
    give_up_at = time.monotonic() + 3
    while not timers_are_working() and time.monotonic() < give_up_at:
        time.sleep(0.02)
