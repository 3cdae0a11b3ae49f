from celery import shared_task
from django.utils import timezone

from games.play import recovery
from games.play.steps import Cause
from games.sessions.cleanup import close_abandoned
from games.timers import watchdog
from games.timers.expiry import run_due_timers


@shared_task
def run_game_timers(game_id: int) -> None:
    run_due_timers(due_by=timezone.now(), cause=Cause.TIMER, game_id=game_id)


@shared_task
def sweep_timers() -> None:
    """Finds whatever a lost wake-up, or a class that went home, left waiting."""
    close_abandoned(timezone.now())
    run_due_timers(due_by=timezone.now(), cause=Cause.TIMER)
    watchdog.note_sweep()


@shared_task
def rebuild_snapshot(game_id: int) -> None:
    recovery.rebuild_snapshot(game_id)
