"""Reads deploy/compose.yaml as Compose does."""

import re
from graphlib import TopologicalSorter

import yaml

from tests.harness.processes import ROOT

DEPLOY = ROOT / "deploy"
VARIABLE = re.compile(r"\$\{(\w+)(?::([-?])([^}]*))?\}")


def example_settings():
    lines = (DEPLOY / ".env.example").read_text().splitlines()
    pairs = (line.split("=", 1) for line in lines if line and not line.startswith("#"))
    return {name: value.strip("'") for name, value in pairs}


def services(settings):
    """Those that `up` starts, each after the ones that it depends on."""
    found = _filled(yaml.safe_load((DEPLOY / "compose.yaml").read_text()), settings)["services"]
    for service in found.values():
        if service.get("env_file") == [".env"]:
            service["environment"] = {**settings, **service["environment"]}
    needs = {name: service.get("depends_on", {}) for name, service in found.items()}
    order = TopologicalSorter(needs).static_order()
    return {name: found[name] for name in order if "profiles" not in found[name]}


def _filled(node, settings):
    def value_of(match):
        name, sign, default = match.groups()
        assert settings.get(name) or sign == "-", f"{name} is not set."
        return settings.get(name) or default

    if isinstance(node, dict):
        return {key: _filled(value, settings) for key, value in node.items()}
    if isinstance(node, list):
        return [_filled(value, settings) for value in node]
    return VARIABLE.sub(value_of, node) if isinstance(node, str) else node
