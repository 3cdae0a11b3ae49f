"""Prepares what `serve` needs: its socket, its limit on open files, and its database."""

import errno
import os
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from config import environment, locks
from config.backups import automatic, inbox, load
from config.environment import SetupError

_OPEN_FILES = 4096
_TCP_TIMEOUT_MS = 20_000


def listen(host: str, port: int) -> socket.socket:
    """Open the listening socket, or raise SetupError with advice."""
    if not 0 <= port <= 65535:
        raise SetupError(f"{port} is not a port. Choose one from 1024 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=1024, dualstack_ipv6=host == "::"
        )
    except (OSError, TypeError, ValueError) as error:
        code = getattr(error, "errno", None) or 0
        if code == errno.EADDRINUSE:
            raise SetupError(
                f"Port {port} is already in use. Is Wordpods running in another window? "
                f"Close that program, or choose another port: serve --port {port % 65535 + 1}"
            ) from error
        reason = os.strerror(code) if code > 0 else "no such address"
        raise SetupError(f"Wordpods cannot listen on {host}, port {port}: {reason}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Or a tablet that went out of range would count as connected for a quarter of an hour.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _TCP_TIMEOUT_MS)
    return listener


def raise_open_file_limit() -> None:
    """Allow more open files. A Mac allows 256, and a class's browsers open about that many."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < _OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, most))


@contextmanager
def prepare_database() -> Iterator[None]:
    """Migrate the database. A laptop first locks its data, and restores any backup in the inbox."""
    if not settings.ON_LAPTOP:
        _migrate()
        yield  # with no lock, since a school server may run several web processes
        return
    with locks.data_lock():
        load.remove_temporary_sqlite()
        if restored := inbox.restore_from_inbox():
            print(restored.summary(), end="\n\n", file=sys.stderr)
        _migrate()
        try:
            yield
        finally:
            automatic.stopping.set()


def has_pending_migrations() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _migrate() -> None:
    environment.secret_key(settings.DATA_FOLDER)
    # Asked first, so that a restart waits for no lock and no backup.
    if has_pending_migrations():
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
