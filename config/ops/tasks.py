"""The site's own periodic tasks. They run often, since a laptop may be on for only one session."""

from celery import shared_task
from django.conf import settings

from classrooms.accounts import tablets
from classrooms.privacy import retention
from config import clock
from config.backups import automatic, folder


@shared_task
def back_up() -> None:
    """Make a laptop's daily backup, if it is due."""
    if settings.ON_LAPTOP:
        automatic.back_up_if_due()


@shared_task
def delete_expired() -> None:
    """Delete what has been kept long enough, and could not be brought back."""
    now = clock.trusted_now()
    retention.erase_due(now)
    tablets.revoke_unused(now)
    folder.prune(now)
