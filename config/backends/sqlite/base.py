import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.db import OperationalError
from django.db.backends.sqlite3 import base

from config import environment

_write_locks: dict[str, threading.Lock] = defaultdict(threading.Lock)  # by file


class DatabaseWrapper(base.DatabaseWrapper):
    """Queues writers on a thread lock. SQLite's own retries would have them sleep ever longer."""

    _write_lock: "threading.Lock | None" = None

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        environment.ensure_writable(settings.DATA_FOLDER)
        return super().get_new_connection(conn_params)

    @contextmanager
    def write_lock(self) -> Iterator[None]:
        """Hold the writers' lock for what cannot run in a transaction: a checkpoint or a VACUUM."""
        self._acquire_write_lock()
        try:
            yield
        finally:
            self._release_write_lock()

    def set_autocommit(self, autocommit: bool, *args: Any, **kwargs: Any) -> None:
        """Hold the lock while autocommit is off, which is how `atomic` opens a transaction."""
        if autocommit:
            self._release_write_lock()  # first, since the on_commit hooks run next
        else:
            self._acquire_write_lock()
        try:
            super().set_autocommit(autocommit, *args, **kwargs)
        except BaseException:
            self._release_write_lock()
            raise

    def close(self) -> None:
        self.validate_thread_sharing()
        try:
            super().close()
        finally:
            self._release_write_lock()

    def _acquire_write_lock(self) -> None:
        self.validate_no_atomic_block()
        self.ensure_connection()  # connecting turns autocommit on, which would release the lock
        lock = _write_locks[str(self.settings_dict["NAME"])]
        if not lock.acquire(timeout=self.settings_dict["OPTIONS"].get("timeout", 5)):
            raise OperationalError("database is locked")
        self._write_lock = lock

    def _release_write_lock(self) -> None:
        lock, self._write_lock = self._write_lock, None
        if lock:
            lock.release()
