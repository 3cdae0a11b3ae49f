"""Caddy with the shipped Caddyfile, kept to loopback and to a folder of its own."""

import os
import shutil

import pytest

from tests.deploy.compose import DEPLOY
from tests.harness.processes import Process, free_port


def environment_in(folder, **settings):
    if not shutil.which("caddy"):
        pytest.skip("Caddy is not installed.")
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    return {"PATH": os.environ["PATH"], **homes, **settings}


class Caddy(Process):
    """`service` is the proxy's in the compose file. Only addresses and ports are changed."""

    def __init__(self, service, folder, *, web_port, names_port):
        self.http_port = free_port()
        self.root_certificate = folder / "caddy/pki/authorities/local/root.crt"
        text = (DEPLOY / "proxy/Caddyfile").read_text()
        # Without these it would ask a public authority, open a port or change the system's trust.
        assert service["environment"]["CERTIFICATE"] == "internal"
        assert "\tadmin off\n" in text
        assert "\tskip_install_trust\n" in text
        for shipped, here in {
            "admin off": f"admin off\ndefault_bind 127.0.0.1\nhttp_port {self.http_port}",
            "web 8000 {": f"web {web_port} {{\nresolvers udp/127.0.0.1:{names_port}",
        }.items():
            assert text.count(shipped) == 1
            text = text.replace(shipped, here)
        (folder / "Caddyfile").write_text(text)
        shutil.copy(DEPLOY / "proxy/start.sh", folder)
        super().__init__(
            service["command"],
            folder / "proxy.log",
            ready_text="serving initial configuration",
            cwd=folder,
            env=environment_in(folder, **service["environment"]),
        )
