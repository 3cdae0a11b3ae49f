from celery import shared_task
from django.conf import settings

from config.backups import automatic, folder


@shared_task
def back_up_and_prune() -> None:
    """Make a laptop's daily backup if it is due, and delete old ones.

    It runs each minute, since a laptop may be on for only one session.
    """
    if settings.ON_LAPTOP:
        automatic.back_up_if_due()
    folder.prune()
