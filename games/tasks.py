from celery import shared_task
from django.utils import timezone

from games.play import recovery
from games.play.steps import Cause
from games.sessions.cleanup import close_abandoned
from games.timers import watchdog
from games.timers.expiry import wake_due


@shared_task
def wake(game_id: int) -> None:
    wake_due(due_by=timezone.now(), cause=Cause.TIMER, game_id=game_id)


@shared_task
def sweep() -> None:
    """Finds whatever a lost wake-up, or a class that went home, left waiting."""
    close_abandoned(timezone.now())
    wake_due(due_by=timezone.now(), cause=Cause.TIMER)
    watchdog.note_sweep()


@shared_task
def mend(game_id: int) -> None:
    recovery.mend(game_id)
