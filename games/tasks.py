"""The games app's Celery tasks. Each is safe to run twice."""

from celery import shared_task
from django.utils import timezone

from games.demo import visitors
from games.play import recovery
from games.play.steps import Cause
from games.sessions.cleanup import close_abandoned, handle_overlooked_finishes
from games.timers import watchdog
from games.timers.expiry import run_due_timers


@shared_task
def run_game_timers(game_id: int) -> None:
    """Run one game's timers, if they are due. It is queued for the time when they will be."""
    run_due_timers(due_by=timezone.now(), cause=Cause.TIMER, game_id=game_id)


@shared_task
def sweep_timers() -> None:
    """Periodically close abandoned sessions, and do whatever a lost task or process left undone."""
    close_abandoned(timezone.now())
    run_due_timers(due_by=timezone.now(), cause=Cause.TIMER)
    handle_overlooked_finishes()
    watchdog.record_sweep()


@shared_task
def rebuild_snapshot(game_id: int) -> None:
    """Repair a game whose snapshot could not be read."""
    recovery.rebuild_snapshot(game_id)


@shared_task
def erase_old_visitors() -> None:
    """Erase what the demo's visitors left behind."""
    visitors.erase_old_visitors()
