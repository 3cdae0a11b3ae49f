from celery import shared_task
from django.conf import settings

from config.backups import automatic, folder


@shared_task
def keep_backups() -> None:
    """Runs each minute, since a laptop may be on for only one lesson."""
    if settings.ON_LAPTOP:
        automatic.back_up_if_due()
    folder.prune()
