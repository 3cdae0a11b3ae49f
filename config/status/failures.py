"""Tasks that failed: their names and times, and never their arguments or their errors' words."""

import logging
import threading
from datetime import timedelta

from celery import current_task
from django.db import transaction
from django.utils import timezone

from config.ops.models import FailedTask

SHOWN_FOR = timedelta(days=7)

# They wait here, since the database may be what failed.
_unsaved: dict[str, FailedTask] = {}
_lock = threading.Lock()


class LoggedErrors(logging.Handler):
    """A sweep logs one game's or one report's error and goes on, so Celery sees no failure."""

    def emit(self, record: logging.LogRecord) -> None:
        if current_task and record.levelno >= logging.ERROR:
            note(current_task.name)


def note(name: str) -> None:
    now = timezone.now()
    _remember(FailedTask(name=name, times=1, first_at=now, last_at=now))


def save() -> None:
    for name in list(_unsaved):
        with _lock:
            failure = _unsaved.pop(name)
        try:
            _add_to_stored(failure)
        except Exception:
            _remember(failure)
            raise


def _remember(failure: FailedTask) -> None:
    with _lock:
        _unsaved[failure.name] = _joined(failure, _unsaved.get(failure.name))


@transaction.atomic
def _add_to_stored(failure: FailedTask) -> None:
    FailedTask.objects.filter(last_at__lt=timezone.now() - SHOWN_FOR).delete()
    _joined(failure, FailedTask.objects.select_for_update().filter(pk=failure.name).first()).save()


def _joined(one: FailedTask, other: FailedTask | None) -> FailedTask:
    if other is None:
        return one
    return FailedTask(
        name=one.name,
        times=one.times + other.times,
        first_at=min(one.first_at, other.first_at),
        last_at=max(one.last_at, other.last_at),
    )
