"""The launcher's set-up, in a copy of its own with one small package, and no internet."""

import os
import shutil
import signal
import subprocess
import sys
from zipfile import ZipFile

import pytest

from scripts.launcher import pip_advice
from tests.harness.processes import ROOT, needs_posix, wait_until


def write_wheel(folder, version):
    info = f"sample-{version}.dist-info"
    with ZipFile(folder / f"sample-{version}-py3-none-any.whl", "w") as wheel:
        wheel.writestr("sample.py", f"print('sample {version}')")
        wheel.writestr(
            f"{info}/METADATA", f"Metadata-Version: 2.1\nName: sample\nVersion: {version}"
        )
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")


def test_a_set_up_that_is_stopped_resumes_with_the_locked_versions(tmp_path):
    def start():
        environment = {**os.environ, "PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path)}
        command = [sys.executable, tmp_path / "scripts/launcher.py"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return subprocess.Popen(command, env=environment, start_new_session=True, **pipes)

    needs_posix()
    (tmp_path / "scripts").mkdir()
    shutil.copy(ROOT / "scripts/launcher.py", tmp_path / "scripts")
    (tmp_path / "manage.py").write_text("import sample")
    (tmp_path / "requirements.txt").write_text("sample>=1")
    (tmp_path / "requirements.lock").write_text("sample==1")
    for version in (1, 2):
        write_wheel(tmp_path, version)

    with start() as window:
        wait_until(lambda: any(tmp_path.glob(".venv/lib/*/site-packages/pip")), seconds=90)
        os.killpg(window.pid, signal.SIGKILL)

    double_click = [start(), start()]
    assert [each.communicate(timeout=180)[0] for each in double_click] == ["sample 1\n"] * 2


@pytest.mark.parametrize(
    ("errors", "advice"),
    [
        ("WARNING: Retrying (Retry(total=4)\nERROR: No matching distribution", "internet"),
        ("ERROR: Could not install: [Errno 28] No space left on device", "disk is full"),
        ("ERROR: Could not install: [WinError 5] Access is denied", "not allowed"),
        ("WARNING: Retrying (Retry(total=4) [SSL: CERTIFICATE_VERIFY_FAILED]", "filter"),
        ("(from versions: 1.0)\nERROR: No matching distribution found", "Python 3.13"),
        ("Traceback (most recent call last):", "lines above"),
    ],
)
def test_the_internet_is_blamed_only_for_its_own_failures(errors, advice):
    assert advice in pip_advice(errors)
