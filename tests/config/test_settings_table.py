"""One table lists every setting."""

import ast
import re

from tests.deploy import compose
from tests.harness.processes import ROOT

PACKAGES = ("config", "games", "classrooms", "words")
# Django's own, the signs of a desktop, and the default time zone.
NOT_SETTINGS = {"DJANGO_SETTINGS_MODULE", "DISPLAY", "WAYLAND_DISPLAY", "UTC"}
READ_BY_LIBRARIES = {"FORWARDED_ALLOW_IPS", "PGPASSWORD"}
NAME = re.compile(r"[A-Z]{2}[A-Z0-9]*(_[A-Z0-9]+)*")
READS = re.compile(r"os\.environ|getenv|import environ|from os import")


def documented():
    text = (ROOT / "docs/schools/settings.md").read_text(encoding="utf-8")
    first_cells = (line.split("|")[1] for line in text.splitlines() if line.startswith("|"))
    return {name for cell in first_cells for name in re.findall(r"`(\w+)`", cell)}


def read_by(source):
    """Every name in capitals in a statement or function that reads the environment.

    A name that starts with an underscore is internal.
    """
    parts = [part for part in ast.parse(source).body if READS.search(ast.unparse(part))]
    keys = {key for part in parts for each in ast.walk(part) for key in getattr(each, "keys", ())}
    names = {
        node.value
        for part in parts
        for node in ast.walk(part)
        if isinstance(node, ast.Constant) and node not in keys and NAME.fullmatch(str(node.value))
    }
    return names | set(re.findall(r"\bWORDPODS_[A-Z_]+", source))


def test_the_table_has_every_variable_that_is_read_and_no_other():
    files = [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]
    sources = (path.read_text(encoding="utf-8") for path in files)
    wanted = {name for source in filter(READS.search, sources) for name in read_by(source)}
    deployment = (compose.DEPLOY / "compose.yaml").read_text()
    wanted |= {match[1] for match in compose.VARIABLE.finditer(deployment)}
    assert documented() == (wanted | READ_BY_LIBRARIES) - NOT_SETTINGS
