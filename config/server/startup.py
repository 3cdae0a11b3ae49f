"""What `serve` needs before it can answer: its port, its data folder and its tables."""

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
from config.environment import SetupProblem

_OPEN_FILES = 4096
_MILLISECONDS_UNHEARD = 20_000


def listen(host: str, port: int) -> socket.socket:
    if not 0 <= port <= 65535:
        raise SetupProblem(f"{port} is not a port. Choose one from 1024 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=1024, dualstack_ipv6=host == "::"
        )
    except (OSError, TypeError, ValueError) as error:
        code = getattr(error, "errno", None) or 0
        if code == errno.EADDRINUSE:
            raise SetupProblem(
                f"Port {port} is already in use. Is Wordpods running in another window? "
                f"Close that program, or choose another port: serve --port {port % 65535 + 1}"
            ) from error
        reason = os.strerror(code) if code > 0 else "no such address"
        raise SetupProblem(f"Wordpods cannot listen on {host}, port {port}: {reason}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Or a tablet that went out of range would count as connected for a quarter of an hour.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _MILLISECONDS_UNHEARD)
    return listener


def allow_many_connections() -> None:
    """A Mac allows a program 256 open files, and a class's browsers open about that many."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < _OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, most))


@contextmanager
def ready_database() -> Iterator[None]:
    if not settings.ON_LAPTOP:
        _bring_up_to_date()
        yield  # with no lock, since a school server may run several web processes
        return
    with locks.data_lock():
        load.clear_spare()
        if restored := inbox.restore_waiting():
            print(restored.told(), end="\n\n", file=sys.stderr)
        _bring_up_to_date()
        try:
            yield
        finally:
            automatic.stopping.set()


def _bring_up_to_date() -> None:
    environment.secret_key(settings.DATA_FOLDER)
    # Asked first, so that a restart waits for no lock and no backup.
    if migrations_are_owed():
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def migrations_are_owed() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
