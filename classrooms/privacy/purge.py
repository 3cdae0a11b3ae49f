"""Removes the copies of erased data that outlive its rows: in sessions, and in SQLite's files."""

from django.contrib.messages.storage.session import SessionStorage
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction

from classrooms.privacy import sqlite_files


@transaction.atomic
def purge_deleted_data() -> None:
    """Clear leftover copies. Call it after deleting the rows, in the same transaction."""
    _drop_unread_messages()
    sqlite_files.record_erasure()


def _drop_unread_messages() -> None:
    """Delete pending messages such as "Saved Maya", which may hold an erased name."""
    store = SessionStore()
    for key, stored in list(Session.objects.values_list("session_key", "session_data")):
        data = store.decode(stored)
        if data.pop(SessionStorage.session_key, None):
            Session.objects.filter(pk=key).update(session_data=store.encode(data))
