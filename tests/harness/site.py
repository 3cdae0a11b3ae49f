"""A whole site in real processes: a laptop's, or a school server's."""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path

import httpx

from config.logs import FULL_ERRORS_FLAG
from tests.harness import seeding
from tests.harness.processes import MANAGE, Process, free_port, wait_until
from tests.harness.servers import Postgres, Redis
from tests.harness.shell import Shell

HOST = "wordpods.test"  # not localhost, which browsers trust as they never do a classroom's laptop


def environment_for(data, **more):
    no_browser = f"{shlex.quote(sys.executable)} -c pass %s"
    ours = {"WORDPODS_DATA": str(data), "BROWSER": no_browser, FULL_ERRORS_FLAG: "1"}
    return {**os.environ, **ours, **more}


def manage(*arguments, data, input="", **environment):
    """Run one command to its end."""
    return subprocess.run(
        [*MANAGE, *map(str, arguments)],
        env=environment_for(data, **environment),
        input=input,
        capture_output=True,
        encoding="utf-8",
        timeout=90,
    )


class Site:
    """`manage.py serve`, running for as long as the `with` block.

    Browsers use `url`. Other clients, which cannot look its host name up, use `direct_url`.
    """

    def __init__(self, *arguments, data=None, program=MANAGE, **environment):
        self._program = program
        self._closing = ExitStack()
        self.folder = Path(tempfile.mkdtemp(prefix="wordpods-site-"))
        self._closing.callback(shutil.rmtree, self.folder, ignore_errors=True)
        self.data = data or self.folder / "data"
        self.port = free_port()
        self.url = f"http://{HOST}:{self.port}"
        self.direct_url = f"http://127.0.0.1:{self.port}"
        self.environment = environment_for(self.data, **{"WORDPODS_URL": self.url, **environment})
        self.shell = Shell(self.environment)
        self._closing.callback(self.shell.close)
        self.processes = {}
        self.web = self._add("serve", "--host", "127.0.0.1", "--port", self.port, *arguments)

    def __enter__(self):
        try:
            self._open()
        except BaseException:
            self._closing.close()
            raise
        return self

    def __exit__(self, *_):
        print(self.log)  # pytest shows it if the test failed
        self._closing.close()

    def start(self):
        self.web.start()
        wait_until(self.is_healthy, what="/healthz")

    def kill(self):
        self.web.kill()

    def suspend(self):
        self.web.suspend()

    def resume(self):
        self.web.resume()

    def is_healthy(self):
        with suppress(httpx.TransportError), self.client() as client:
            return client.get("/healthz").status_code == 200
        return False

    @property
    def log(self):
        return "".join(process.log for process in self.processes.values())

    @property
    def first_teacher_link(self):
        return re.findall(r"one-time link:\s+(\S+)", self.web.log)[-1]

    def client(self, **options):
        defaults = {"base_url": self.direct_url, "timeout": 20, "verify": False, "trust_env": False}
        return httpx.Client(**{**defaults, **options})

    def seed_class(self, students=4, *, with_password=False):
        """A signed-in teacher and her classroom. `students` is a count, or their first names."""
        return self.shell(
            "seed(students, with_password=with_password)",
            seed=seeding.seed_class,
            students=students,
            with_password=with_password,
        )

    def _open(self):
        if self.data.is_relative_to(self.folder):
            shutil.copytree(_migrated_folder(), self.data)
        self.start()

    def _add(self, *arguments):
        name = arguments[1] if arguments[0] == "worker" else "web"
        process = self.processes[name] = Process(
            [*self._program, *arguments],
            self.folder / f"{name}.log",
            ready_text="is running",
            cwd=self.folder,
            env=self.environment,
        )
        self._closing.callback(process.kill)
        return process


class SchoolSite(Site):
    """The same on PostgreSQL and Redis, with `timers`, `reports` and `beat` in `processes`."""

    def __init__(self, *arguments, **environment):
        with ExitStack() as servers:
            self.redis = servers.enter_context(Redis())
            self.postgres = servers.enter_context(Postgres())
            urls = {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}
            super().__init__(*arguments, **urls, **environment)
            for job in ("timers", "reports", "beat"):
                self._add("worker", job)
            servers.push(self._closing)
            self._closing = servers.pop_all()

    def _open(self):
        self.web.start()  # first, since it makes the tables
        workers = [process for process in self.processes.values() if process is not self.web]
        for worker in workers:
            worker.launch()
        for worker in workers:
            worker.wait_until_ready()
        wait_until(self.is_healthy, what="/healthz")


@cache
def _migrated_folder():
    """Copying it is quicker than migrating for each site."""
    folder = Path(os.environ["WORDPODS_DATA"]) / "migrated"
    migration = manage("migrate", data=folder)
    assert migration.returncode == 0, migration.stderr
    return folder
