import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from filelock import FileLock

from tests.deploy import wheel

pytest.register_assert_rewrite("tests.load.audit")


@dataclass(frozen=True)
class Installed:
    wheel: Path
    programs: Path  # the folder with `wordpods` and `python`


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The wheel and its requirements alone, in a virtual environment that workers share."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "installed"
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / "done").exists():
            wheel.build(folder)
            wheel.install(next(folder.glob("*.whl")), folder / "venv")
            (folder / "done").touch()
    return Installed(next(folder.glob("*.whl")), folder / "venv/bin")
