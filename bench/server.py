"""The site under test, in real processes on loopback."""

import asyncio
import json
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress
from dataclasses import dataclass

from django.conf import settings

from bench.http_client import HOST, Browser

_SECONDS_TO_START = 60


@dataclass(frozen=True)
class Usage:
    """Of all Wordpods' processes together. PostgreSQL and Redis are not counted."""

    cpu_seconds: float
    rss_mb: float
    peak_rss_mb: float


class Server:
    def __init__(self, web_processes: int) -> None:
        self.ports = _free_ports(web_processes)
        self._children: list[subprocess.Popen[bytes]] = []

    async def start(self) -> float:
        """Returns the seconds until it is healthy."""
        commands = [["serve", "--host", HOST, "--port", str(port)] for port in self.ports]
        if not settings.ON_LAPTOP:
            commands += [["worker", job] for job in ("timers", "reports", "beat")]
        began = time.monotonic()
        self._children = [
            subprocess.Popen(
                [sys.executable, "-m", "bench.server_process", *command],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                bufsize=0,
            )
            for command in commands
        ]
        async with asyncio.timeout(_SECONDS_TO_START):
            for port in self.ports:
                await _await_health(port)
        return time.monotonic() - began

    def stop(self) -> None:
        while self._children:
            child = self._children.pop()
            child.kill()
            child.communicate()

    async def usage(self) -> Usage:
        each = await asyncio.to_thread(lambda: list(map(_usage_of, self._children)))
        return Usage(*map(sum, zip(*each, strict=True)))


def _usage_of(child: subprocess.Popen[bytes]) -> list[float]:
    assert child.stdin
    assert child.stdout
    child.stdin.write(b"\n")
    return list(json.loads(child.stdout.readline()))


async def _await_health(port: int) -> None:
    while True:
        with suppress(OSError), closing(Browser([port])) as browser:
            await browser.request("/healthz")
            return
        await asyncio.sleep(0.02)


def _free_ports(count: int) -> list[int]:
    listeners = [socket.create_server((HOST, 0)) for _ in range(count)]
    ports = [listener.getsockname()[1] for listener in listeners]
    for listener in listeners:
        listener.close()
    return ports
