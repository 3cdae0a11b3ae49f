"""Formats the site's status as text, and says which facts are problems."""

from collections.abc import Iterator
from datetime import datetime

from django.utils import timezone

from config.celery import BEAT, REPORTS, TIMERS
from config.status.facts import RECENT, Facts, Lateness

MAX_LATENESS_MS = 2000

_NAMES = {TIMERS: "The timers worker", REPORTS: "The reports worker", BEAT: "Beat"}


def problems(facts: Facts) -> Iterator[str]:
    for part, worker in facts.workers.items():
        if worker.state == "stopped":
            yield f"{_NAMES[part]} is not running."
        elif worker.state == "stalled":
            yield f"{_NAMES[part]} is alive, but is finishing no tasks."
    if facts.redis_answers is False:
        yield "Redis is not answering."
    if facts.disk_is_full:
        yield "The disk is nearly full."
    if facts.restore_is_waiting:
        yield "A backup is waiting to be restored at the next start."
    if facts.timers.overdue:
        yield f"Timers that are overdue: {facts.timers.overdue}."
    if (late := facts.timers.last_hour.p99_ms) and late > MAX_LATENESS_MS:
        yield f"Timers rang {late / 1000:.1f} s late in the last hour."
    for failure in facts.failed_tasks:
        if facts.at - failure.last_at < RECENT:
            yield f"{failure.name} failed in the last hour."
    if facts.failed_reports:
        yield f"Reports that could not be made: {facts.failed_reports}."
    if facts.failed_backup:
        yield f"The last backup failed: {facts.failed_backup.reason}."


def lines(facts: Facts) -> Iterator[str]:
    yield "Workers"
    for part, worker in facts.workers.items():
        seen = f"last seen {_time(worker.seen_at)}" if worker.seen_at else "never seen"
        yield f"  {part:<11}{worker.state}" + (f", {seen}" if worker.state == "stopped" else "")
    yield "Timer lateness"
    yield f"  last hour  {_lateness(facts.timers.last_hour)}"
    yield f"  last day   {_lateness(facts.timers.last_day)}"
    yield "Failed tasks"
    for each in facts.failed_tasks:
        yield f"  {each.name}: {each.times} from {_time(each.first_at)} to {_time(each.last_at)}"
    if not facts.failed_tasks:
        yield "  none"
    yield "Last backup"
    made, failed = facts.last_backup, facts.failed_backup
    yield f"  {_time(made.at)}  {made.file}" if made else "  none yet"
    if failed:
        yield f"  {_time(failed.at)}  failed: {failed.file}"


def _lateness(late: Lateness) -> str:
    if not late.timers:
        return "no timer rang"
    return (
        f"{late.timers} rang: median {late.median_ms:.0f} ms, "
        f"p99 {late.p99_ms:.0f} ms, worst {late.worst_ms:.0f} ms"
    )


def _time(moment: datetime) -> str:
    return f"{timezone.localtime(moment):%Y-%m-%d %H:%M:%S}"
