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

from classrooms.privacy import sqlite_files
from config import environment
from config.backups import automatic, inbox, load, tables
from config.environment import SetupError

DEFAULT_PORT = 8000

_WINDOWS_PORT_IS_RESERVED = 10013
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
        if code in (errno.EADDRINUSE, _WINDOWS_PORT_IS_RESERVED):
            raise SetupError(busy_port_message(port)) from error
        reason = os.strerror(code) if code > 0 else "no such address"
        raise SetupError(f"Wordpods cannot listen on {host}, port {port}: {reason}.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if sys.platform == "linux":
        # Or a tablet that went out of range would count as connected for a quarter of an hour.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _TCP_TIMEOUT_MS)
    return listener


def busy_port_message(port: int) -> str:
    """Advise on a busy port. Whoever has not chosen one may have no terminal to type in."""
    problem = f"Port {port} is already in use by another program."
    if port == DEFAULT_PORT and settings.ON_LAPTOP:
        return (
            f"{problem} Close your other programs, and any other Wordpods window, or restart this "
            "computer. Then start Wordpods again."
        )
    return f"{problem} Close it, or choose another port: serve --port {port % 65535 + 1}"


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
    """Migrate the database. A laptop, its data locked, first restores any backup in the inbox."""
    if settings.ON_LAPTOP:
        load.remove_temporary_sqlite()
        if restored := inbox.restore_from_inbox(_say):
            _say(f"{restored.summary()}\n")
    _migrate()
    if sqlite_files.vacuum_is_due():
        _say("Clearing erased records from the database file. Keep this window open.")
        sqlite_files.vacuum()  # with no time limit, since nobody can be waiting yet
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
        if tables.has_data():
            _say("Bringing your data up to date for this release. Keep this window open.")
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
