"""A PostgreSQL and a Redis of the test's own. Without the program, the test is skipped."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.harness.processes import Process, free_port, needs_posix


class _Server(Process):
    folder: Path

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self.folder, ignore_errors=True)


class Redis(_Server):
    """Keeps nothing, so it always restarts empty."""

    def __init__(self, arguments=("--save", "")):
        program = shutil.which("redis-server") or pytest.skip("redis-server is not installed.")
        self.folder = Path(tempfile.mkdtemp(prefix="wordpods-redis-"))
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        command = [program, "--bind", "127.0.0.1", "--port", self.port, *arguments]
        super().__init__(
            command, self.folder / "log", ready_text="Ready to accept", cwd=self.folder
        )


class Postgres(_Server):
    def __init__(self, arguments=(), *, user="wordpods", password=None):
        needs_posix()
        programs = _postgres_programs()
        self.folder = Path(tempfile.mkdtemp(prefix="wordpods-postgres-"))
        self.port = free_port()
        self.url = f"postgres://{user}@127.0.0.1:{self.port}/postgres"
        options = {"cwd": self.folder, "env": {"PATH": os.environ["PATH"], "LC_ALL": "C"}}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            shutil.chown(self.folder, "nobody")
            options["user"] = "nobody"
        data = self.folder / "data"
        setup = ["-D", data, "-U", user, "-E", "UTF8", "--no-sync"]
        setup += ["-A", "scram-sha-256" if password else "trust"]
        if password:
            (self.folder / "password").write_text(password)
            setup += ["--pwfile", self.folder / "password"]
        subprocess.run([programs / "initdb", *setup], check=True, capture_output=True, **options)
        listening = ["-h", "127.0.0.1", "-p", self.port, "-k", ""]
        super().__init__(
            [programs / "postgres", "-D", data, "-F", *listening, *arguments],
            self.folder / "log",
            ready_text="ready to accept connections",
            **options,
        )

    def kill(self):
        """Its own way to stop dead, which unlike kill -9 takes its children along."""
        if self.is_running:
            self.resume()
            self.stop(signal.SIGQUIT)


def _postgres_programs():
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    initdb = shutil.which("initdb") or max(debian, default=None)
    if initdb is None:
        pytest.skip("PostgreSQL is not installed.")
    return Path(initdb).resolve().parent
