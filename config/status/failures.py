"""Records failed tasks: their names and times, and never their arguments or errors' messages."""

import logging
import threading
from datetime import timedelta

from celery import current_task
from django.db import transaction
from django.utils import timezone

from config.ops.models import FailedTask

RETENTION = timedelta(days=7)

# They wait here, since the database may be what failed.
_unsaved: dict[str, FailedTask] = {}
_lock = threading.Lock()


class TaskErrorHandler(logging.Handler):
    """Counts an error that a task logs as a failure. A sweep goes on, so Celery sees none."""

    def emit(self, record: logging.LogRecord) -> None:
        if current_task and record.levelno >= logging.ERROR:
            record_failure(current_task.name)


def record_failure(name: str) -> None:
    """Count a task's failure in memory, until `save` stores it."""
    now = timezone.now()
    _buffer(FailedTask(name=name, times=1, first_at=now, last_at=now))


def save() -> None:
    for name in list(_unsaved):
        with _lock:
            failure = _unsaved.pop(name)
        try:
            _add_to_stored(failure)
        except Exception:
            _buffer(failure)
            raise


def _buffer(failure: FailedTask) -> None:
    with _lock:
        _unsaved[failure.name] = _merge(failure, _unsaved.get(failure.name))


@transaction.atomic
def _add_to_stored(failure: FailedTask) -> None:
    FailedTask.objects.filter(last_at__lt=timezone.now() - RETENTION).delete()
    _merge(failure, FailedTask.objects.select_for_update().filter(pk=failure.name).first()).save()


def _merge(one: FailedTask, other: FailedTask | None) -> FailedTask:
    if other is None:
        return one
    return FailedTask(
        name=one.name,
        times=one.times + other.times,
        first_at=min(one.first_at, other.first_at),
        last_at=max(one.last_at, other.last_at),
    )
