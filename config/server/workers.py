"""Celery's workers and beat, on threads of the laptop's process or as processes of their own."""

import logging
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery.beat import EmbeddedService
from django.conf import settings

from config.celery import REPORTS, TIMERS, app
from config.environment import SetupError
from games.timers.watchdog import timers_are_working

BEAT_OPTIONS: dict[str, Any] = {"scheduler_cls": "celery.beat:Scheduler"}  # it keeps no file

_SECONDS_TO_START = 30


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
    sys.setswitchinterval(0.001)  # or a report being built holds up every tap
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
