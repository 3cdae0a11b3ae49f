"""Queues Celery tasks for pending work that is already stored in the database."""

from datetime import datetime

from celery import current_app
from django.db import transaction

from classrooms.outages import with_redis


def enqueue(task: str, *arguments: int, at: datetime | None = None) -> None:
    """Queue a task by name. If that fails, a sweep does the work."""

    def send() -> None:
        current_app.send_task(task, arguments, eta=at, retry=False, ignore_result=True)

    with_redis(send, fallback=lambda: None)


def enqueue_on_commit(task: str, *arguments: int, at: datetime | None = None) -> None:
    """Call `enqueue` once this transaction commits."""
    transaction.on_commit(lambda: enqueue(task, *arguments, at=at), robust=True)
