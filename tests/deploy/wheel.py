"""Builds the wheel, and installs it in a virtual environment that holds only what it asks for."""

import os
import subprocess
import sys
import sysconfig
import venv
import zipfile
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from tests.harness.processes import ROOT, needs_posix


def build(folder):
    _pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)


def install(wheel, environment):
    """Its requirements are links to the tests' own copies, which saves fetching and compiling."""
    needs_posix()
    venv.create(environment, clear=True, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": environment}))
    with zipfile.ZipFile(wheel) as archive:
        (info,) = (path for path in zipfile.Path(archive).iterdir() if path.suffix == ".dist-info")
        for needed in _needed_by(metadata.PathDistribution(info), set()):
            for name in {file.parts[0] for file in needed.files} - {"..", "__pycache__"}:
                if not os.path.lexists(packages / name):
                    (packages / name).symlink_to(needed.locate_file(name))
    _pip("--python", environment, "install", "--no-index", "--no-compile", wheel)


def _needed_by(distribution, seen, extras=()):
    for wanted in map(Requirement, distribution.requires or ()):
        marker = wanted.marker
        applies = not marker or any(marker.evaluate({"extra": each}) for each in ("", *extras))
        if applies and str(wanted) not in seen:
            seen.add(str(wanted))
            yield (needed := metadata.distribution(wanted.name))
            yield from _needed_by(needed, seen, wanted.extras)


def _pip(*arguments):
    command = [sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments]
    result = subprocess.run(command, capture_output=True, text=True, timeout=600)
    if "No matching distribution found for hatchling" in result.stderr:
        pytest.skip("Building the wheel needs the internet.")
    assert result.returncode == 0, result.stdout + result.stderr
