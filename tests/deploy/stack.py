"""The compose file's services as plain processes on loopback, with the wheel as their image."""

import os
import signal
import ssl
import subprocess
from contextlib import ExitStack, suppress

import httpx
import psycopg

from tests.deploy import compose
from tests.deploy.caddy import Caddy
from tests.deploy.names import NameServer
from tests.harness.processes import Process, free_port, wait_until
from tests.harness.servers import Postgres, Redis
from tests.harness.shell import Shell
from tests.harness.site import Site

SECRETS = {"WORDPODS_SECRET_KEY": "0123456789abcdef" * 4, "POSTGRES_PASSWORD": "p@ss/w:rd#1"}


class Stack(ExitStack):
    """It offers what a `Lesson` needs of a site. `containers` has each service's processes."""

    seed_class = Site.seed_class

    def __init__(self, programs, folder):
        super().__init__()
        self._programs, self._folder = programs, folder
        self.direct_url = f"https://127.0.0.1:{free_port()}"
        self.web_port = free_port()
        chosen = {"WORDPODS_URL": self.direct_url, "CERTIFICATE": "internal", **SECRETS}
        self.services = compose.services({**compose.example_settings(), **chosen})
        replicas = int(self.services["web"]["deploy"]["replicas"])
        self.web_addresses = [f"127.0.0.{2 + number}" for number in range(replicas)]
        self.containers = {}

    def create(self):
        names = self.enter_context(NameServer("web", self._running_web_addresses))
        ports = {"web_port": self.web_port, "names_port": names.port}
        self.proxy = Caddy(self.services["proxy"], self._folder, **ports)
        self._redis = self.enter_context(Redis(self.services["redis"]["command"][1:]))
        self._postgres = self._create_postgres(self.services["postgres"])
        images = {"proxy": self.proxy, "redis": self._redis, "postgres": self._postgres}
        for name in self.services:
            addresses = self.web_addresses if name == "web" else ["127.0.0.1"]
            self.containers[name] = [images.get(name) or self._app(name, at) for at in addresses]
            for process in self.containers[name]:
                self.callback(process.kill)
        self.shell = Shell(self._environment("web"))
        self.callback(self.shell.close)

    def up(self):
        """Starts whatever is not running, in the order that Compose would."""
        starting = []
        for name, service in self.services.items():
            for process in self.containers[name]:
                if not process.is_running:
                    process.launch()
                    if service["restart"] == "no":
                        assert process.wait() == 0, process.log
                    elif service["image"] == self.services["web"]["image"]:
                        starting.append(process)
                    else:
                        process.wait_until_ready()
        for process in starting:
            process.wait_until_ready()
        wait_until(self.is_healthy, seconds=90, what="/healthz")

    def stop(self):
        """As Compose does: first all that nothing depends on, at once. Returns exit statuses."""
        self.shell.close()  # its connections would not outlive PostgreSQL
        depended_on = {
            name for each in self.services.values() for name in each.get("depends_on", ())
        }
        return [*self._stop(self.services.keys() - depended_on), *self._stop(depended_on)]

    def run_in_web(self, program, *arguments):
        """As `docker compose exec web` would."""
        return subprocess.run(
            self._command([program, *arguments], self.web_addresses[0]),
            env=self._environment("web"),
            cwd=self._folder,
            capture_output=True,
            text=True,
            timeout=60,
        )

    @property
    def log(self):
        return "".join(each.log for processes in self.containers.values() for each in processes)

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self.proxy.root_certificate)

    def client(self, **options):
        defaults = {"base_url": self.direct_url, "timeout": 20, "trust_env": False}
        return httpx.Client(verify=self.trust, **{**defaults, **options})

    def _stop(self, names):
        stopping = []
        for name in names:
            how = signal.Signals[self.services[name].get("stop_signal", "SIGTERM")]
            for process in self.containers[name]:
                if process.is_running:
                    os.kill(process.pid, how)
                    stopping.append(process)
        return [process.wait() for process in stopping]

    def is_healthy(self):
        with suppress(httpx.TransportError, FileNotFoundError), self.client() as client:
            return client.get("/healthz").status_code == 200
        return False

    def _running_web_addresses(self):
        webs = zip(self.web_addresses, self.containers.get("web", ()), strict=False)
        return [address for address, process in webs if process.is_running]

    def _create_postgres(self, service):
        user, password, database = (
            service["environment"][f"POSTGRES_{name}"] for name in ("USER", "PASSWORD", "DB")
        )
        server = self.enter_context(Postgres(service["command"][1:], user=user, password=password))
        with psycopg.connect(server.url, password=password, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {database}")
        return server

    def _app(self, name, address):
        return Process(
            self._command(["wordpods", *self.services[name]["command"]], address),
            self._folder / f"{name}-{address}.log",
            ready_text="is running",
            env=self._environment(name),
            cwd=self._folder,
        )

    def _command(self, words, address):
        program, *arguments = (self._relocated(word, address) for word in words)
        return [self._programs / program, *arguments]

    def _environment(self, name):
        environment = dict(self.services[name]["environment"])
        for key, inside, server in (
            ("DATABASE_URL", "postgres:5432", self._postgres),
            ("REDIS_URL", "redis:6379", self._redis),
        ):
            assert inside in environment[key]
            environment[key] = environment[key].replace(inside, f"127.0.0.1:{server.port}")
        image = {"PATH": os.environ["PATH"], "WORDPODS_DATA": str(self._folder / "data")}
        return {**image, **environment}

    def _relocated(self, word, address):
        """A container has its own addresses and ports. Here each has one loopback address."""
        for inside in ("127.0.0.1", "0.0.0.0"):
            word = word.replace(inside, address)
        return word.replace("8000", str(self.web_port))
