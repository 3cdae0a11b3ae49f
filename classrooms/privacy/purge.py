"""Removes the copies of erased data that outlive its rows: in sessions, and in SQLite's files."""

from django.contrib.messages.storage.session import SessionStorage
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import connection, transaction

from classrooms.models import Student


@transaction.atomic
def purge_deleted_data() -> None:
    """Clear leftover copies. Call it after deleting the rows, in the same transaction."""
    _drop_unread_messages()
    if connection.vendor == "sqlite":
        _rewrite_students()
    empty_write_ahead_log(wait_ms=250)


def empty_write_ahead_log(*, wait_ms: int = 0) -> None:
    """Truncate SQLite's log, which holds earlier copies of pages, once this commits.

    If the log is busy, the periodic clean-up retries.
    """
    if connection.vendor == "sqlite":
        transaction.on_commit(lambda: _checkpoint(wait_ms), robust=True)


def _checkpoint(wait_ms: int) -> None:
    with connection.cursor() as cursor:
        usual_wait = cursor.execute("PRAGMA busy_timeout").fetchone()[0]
        # Every move waits for as long as this does.
        cursor.execute(f"PRAGMA busy_timeout={wait_ms:d}")
        try:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            cursor.execute(f"PRAGMA busy_timeout={usual_wait:d}")


def _rewrite_students() -> None:
    """Delete and reinsert every student, to zero the copies left where SQLite moved pages.

    VACUUM would stop a session. Foreign keys are checked at the commit, when all are back.
    """
    students = list(Student.objects.order_by("pk"))
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {Student._meta.db_table}")
    Student.objects.bulk_create(students)


def _drop_unread_messages() -> None:
    """Delete pending messages such as "Saved Maya", which may hold an erased name."""
    store = SessionStore()
    for key, stored in list(Session.objects.values_list("session_key", "session_data")):
        data = store.decode(stored)
        if data.pop(SessionStorage.session_key, None):
            Session.objects.filter(pk=key).update(session_data=store.encode(data))
