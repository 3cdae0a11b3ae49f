import signal
import socket
import sys
from argparse import ArgumentParser
from contextlib import ExitStack, suppress
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand
from django.db import connection

from classrooms import addresses
from config import asgi, locks
from config.logs import log_thread_errors
from config.server import event_loop, startup, welcome, workers
from games.demo.history import ensure_sample_classroom


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        asgi.streams.close_all()
        await super().shutdown(sockets)


class Command(BaseCommand):
    help = "Start Wordpods. Add --demo to try it with a sample classroom."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.allow_abbrev = False  # config.cli looks for --demo before this parser does
        parser.add_argument("--host", default="0.0.0.0", help="address to listen on (default: all)")
        parser.add_argument("--port", type=int, default=startup.DEFAULT_PORT, help="default: 8000")
        parser.add_argument("--demo", action="store_true", help="add a sample classroom to try")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # the same as Ctrl-C
        log_thread_errors()
        sys.setswitchinterval(0.001)  # or a slow page or a report holds up every tap
        startup.raise_open_file_limit()
        with suppress(KeyboardInterrupt), ExitStack() as running:
            if settings.ON_LAPTOP:  # first, since a busy port is most often Wordpods' own
                running.enter_context(locks.data_lock())
            listener = running.enter_context(startup.listen(host, port))
            running.enter_context(startup.prepare_database())
            addresses.set_bind_host(host)
            if settings.DEMO:
                ensure_sample_classroom()
            if settings.ON_LAPTOP:
                running.enter_context(workers.run_embedded())
            text, first_page = welcome.startup_message(host, listener.getsockname()[1])
            connection.close()
            self.stdout.write(text)
            self.stdout.flush()
            welcome.open_in_browser(first_page)
            _server().run([listener])


def _server() -> _Server:
    config = uvicorn.Config(
        asgi.application,
        loop=event_loop.UVICORN_LOOP,
        lifespan="on",
        ws="none",
        log_config=None,
        access_log=False,  # paths hold parents' links
        server_header=False,
        timeout_keep_alive=65,
        timeout_graceful_shutdown=3,
    )
    return _Server(config)
