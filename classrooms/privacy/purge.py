from django.contrib.messages.storage.session import SessionStorage
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import connection, transaction

from classrooms.models import Student


@transaction.atomic
def purge_deleted_data() -> None:
    _drop_unread_messages()
    if connection.vendor == "sqlite":
        _rewrite_students()
    empty_write_ahead_log(wait_ms=250)


def empty_write_ahead_log(*, wait_ms: int = 0) -> None:
    """SQLite's log holds earlier copies of each page. If it is busy, tidying up tries again."""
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
    """SQLite zeroes a deleted row, but not always the copies that it left while moving pages.

    VACUUM would stop a lesson. Foreign keys are checked at the commit, when all are back.
    """
    students = list(Student.objects.order_by("pk"))
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {Student._meta.db_table}")
    Student.objects.bulk_create(students)


def _drop_unread_messages() -> None:
    """Such as "Saved Maya", waiting for a teacher's next page. They may hold a former name."""
    store = SessionStore()
    for key, stored in list(Session.objects.values_list("session_key", "session_data")):
        data = store.decode(stored)
        if data.pop(SessionStorage.session_key, None):
            Session.objects.filter(pk=key).update(session_data=store.encode(data))
