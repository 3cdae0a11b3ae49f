"""requirements.lock. docs/developers/testing.md has the command that refreshes it."""

import re
from importlib import metadata
from itertools import product

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.harness.processes import ROOT

SYSTEMS = [
    ("win32", "AMD64"),
    ("win32", "ARM64"),
    ("darwin", "x86_64"),
    ("darwin", "arm64"),
    ("linux", "x86_64"),
    ("linux", "aarch64"),
]


def listed_in(name, computer):
    lines = (line.partition("#")[0].strip() for line in (ROOT / name).read_text().splitlines())
    wanted = (Requirement(line) for line in lines if line and not line.startswith("-r "))
    return [each for each in wanted if not each.marker or each.marker.evaluate(computer)]


def locked_for(computer):
    return {
        canonicalize_name(pin.name): str(pin.specifier).removeprefix("==")
        for pin in listed_in("requirements.lock", computer)
    }


def is_met(wanted, locked):
    version = locked.get(canonicalize_name(wanted.name))
    return version is not None and wanted.specifier.contains(version)


@pytest.mark.parametrize(("python", "system"), list(product(["3.11", "3.12", "3.13"], SYSTEMS)))
def test_the_lock_satisfies_the_requirements(python, system):
    computer = {
        "python_version": python,
        "python_full_version": f"{python}.0",
        "sys_platform": system[0],
        "platform_machine": system[1],
    }
    wanted = listed_in("requirements.txt", computer) + listed_in("requirements-dev.txt", computer)
    locked = locked_for(computer)
    assert [str(each) for each in wanted if not is_met(each, locked)] == []


def test_the_lock_holds_all_that_its_packages_need_here():
    locked = locked_for({})
    needed = [Requirement(line) for name in locked for line in metadata.requires(name) or ()]
    here = [each for each in needed if not each.marker or each.marker.evaluate({"extra": ""})]
    assert [str(each) for each in here if not is_met(each, locked)] == []


def test_the_lock_holds_only_exact_versions_and_names_no_host():
    text = (ROOT / "requirements.lock").read_text()
    assert "://" not in text
    for line in text.splitlines():
        assert re.fullmatch(r" *#.*|[\w.-]+==[\w.]+( ; .+)?", line)


def test_the_image_installs_from_the_lock():
    assert "-r requirements.txt -c requirements.lock" in (ROOT / "deploy/Dockerfile").read_text()
