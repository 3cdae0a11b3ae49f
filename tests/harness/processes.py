"""Child processes that a test starts, freezes and kills."""

import os
import random
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]


def wait_until(condition, *, seconds=30, what="the condition"):
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.05)
    return value


def free_port():
    """Below the ports of outgoing connections, which could take it while its server is down."""
    while True:
        port = random.SystemRandom().randrange(20_000, 32_000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def needs_posix():
    if os.name != "posix":
        pytest.skip("This test needs POSIX signals.")


class Process:
    """Can be started again and again. Its log holds the output of every run."""

    def __init__(self, command, log_path, *, ready_text, **options):
        self.command = [str(part) for part in command]
        self._log_path = Path(log_path)
        self._ready_text = ready_text
        self._options = options
        self._child = None
        self._log_start = 0
        self._log_path.touch()

    @property
    def log(self):
        return self._log_path.read_text(encoding="utf-8", errors="replace")

    @property
    def pid(self):
        return self._child.pid

    @property
    def is_running(self):
        return self._child is not None and self._child.poll() is None

    def launch(self):
        assert not self.is_running
        self._log_start = len(self.log)
        with self._log_path.open("ab") as log:
            self._child = subprocess.Popen(
                self.command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self._options
            )

    def wait_until_ready(self):
        def is_ready():
            assert self.is_running, f"{self.command} ended:\n{self.log[self._log_start :]}"
            return self._ready_text in self.log[self._log_start :]

        # Long, since the demo plays a whole term first, beside other tests.
        wait_until(is_ready, seconds=240, what=f"{self.command} to start")

    def start(self):
        self.launch()
        self.wait_until_ready()

    def wait(self, seconds=90):
        """Until it ends by itself. Returns its exit status."""
        return self._child.wait(seconds)

    def kill(self):
        """kill -9."""
        if self._child:
            self._child.kill()
            self._child.wait()

    def stop(self, how=signal.SIGTERM, *, seconds=20):
        """Ask it to stop. Returns its exit status."""
        self._child.send_signal(how)
        return self._child.wait(seconds)

    def suspend(self):
        """As when a laptop's lid is closed."""
        needs_posix()
        self._child.send_signal(signal.SIGSTOP)

    def resume(self):
        self._child.send_signal(signal.SIGCONT)
