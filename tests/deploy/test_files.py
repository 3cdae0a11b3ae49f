"""What can be told of deploy/ without a Docker engine."""

import json
import re
import subprocess
import tomllib

import pytest

from tests.deploy import compose
from tests.deploy.caddy import environment_in
from tests.deploy.compose import DEPLOY
from tests.deploy.stack import SECRETS
from tests.harness.processes import ROOT


@pytest.fixture(scope="module")
def services():
    return compose.services({**compose.example_settings(), **SECRETS})


@pytest.mark.parametrize("secret", SECRETS)
def test_the_example_ships_no_secret_and_nothing_starts_without_one(secret):
    others = {name: value for name, value in SECRETS.items() if name != secret}
    with pytest.raises(AssertionError, match=f"{secret} is not set"):
        compose.services({**compose.example_settings(), **others})


def test_only_the_proxy_can_be_reached(services):
    """The app believes every X-Forwarded- header that it gets."""
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]


def test_the_image_runs_the_wheels_command_and_not_as_root():
    last_stage = (DEPLOY / "Dockerfile").read_text().rpartition("FROM ")[2]
    assert int(re.search(r"^USER (\d+)$", last_stage, re.MULTILINE)[1]) > 0
    assert 'ENTRYPOINT ["wordpods"]' in last_stage


def test_the_image_is_given_all_that_the_wheel_is_built_from_and_no_more():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    wheel = project["tool"]["hatch"]["build"]["targets"]["wheel"]
    paths = [*wheel["packages"], *wheel["force-include"], *project["project"]["license-files"]]
    needed = {path.partition("/")[0] for path in paths}
    lines = (ROOT / ".dockerignore").read_text().splitlines()
    assert "*" in lines
    let_in = {line[1:] for line in lines if line.startswith("!")}
    assert let_in == needed | {
        "README.md",
        "pyproject.toml",
        "requirements.lock",
        "requirements.txt",
    }


@pytest.mark.parametrize(
    ("choice", "tls"),
    [
        ("public", ""),
        ("internal", '"module": "internal"'),
        ("own", '"certificate": "certificate/chain.pem"'),
    ],
)
def test_caddy_reads_each_choice_of_certificate(services, tmp_path, choice, tls):
    settings = {**services["proxy"]["environment"], "CERTIFICATE": choice}
    command = ["sh", "start.sh", "adapt"]  # which starts nothing
    environment = environment_in(tmp_path, **settings)
    adapted = subprocess.check_output(command, env=environment, cwd=DEPLOY / "proxy")
    apps = json.loads(adapted)["apps"]
    assert tls in json.dumps(apps["tls"]) if tls else "tls" not in apps
    assert [server.get("logs") for server in apps["http"]["servers"].values()] == [None]


@pytest.mark.parametrize(
    ("url", "host"),
    [
        ("https://words.school.example/", "words.school.example"),
        ("https://192.0.2.7:8443", "192.0.2.7"),
        ("https://[2001:db8::7]/", "2001:db8::7"),
    ],
)
def test_caddy_serves_every_path_of_the_address_however_it_is_written(tmp_path, url, host):
    environment = environment_in(tmp_path, WORDPODS_URL=url, CERTIFICATE="internal")
    command = ["sh", "start.sh", "adapt"]  # which starts nothing
    adapted = subprocess.check_output(command, env=environment, cwd=DEPLOY / "proxy")
    (server,) = json.loads(adapted)["apps"]["http"]["servers"].values()
    assert [route["match"] for route in server["routes"]] == [[{"host": [host]}]]
    assert {policy["default_sni"] for policy in server["tls_connection_policies"]} == {host}


def test_the_example_quotes_each_secret_so_that_a_dollar_sign_stays():
    example = (DEPLOY / ".env.example").read_text()
    for name in (*SECRETS, "EMAIL_URL"):
        assert re.search(rf"{name}='.*'$", example, re.MULTILINE)
