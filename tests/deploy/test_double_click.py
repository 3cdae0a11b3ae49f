"""The files that a teacher double-clicks. The Mac's is run by the system's own shell."""

import os
import shutil
import subprocess
import sys
from itertools import takewhile

import pytest

from tests.harness.processes import ROOT, needs_posix

MAC, WINDOWS = ROOT / "Start on Mac.command", ROOT / "Start on Windows.bat"
GOOD = f'#!/bin/sh\nexec "{sys.executable}" "$@"\n'
OLD = f'#!/bin/sh\nexec "{sys.executable}" -c "import sys; sys.version_info = (3, 9, 6); $2"\n'
BROKEN = "#!/bin/sh\necho 'No developer tools were found.' >&2\nexit 1\n"


@pytest.fixture
def folder(tmp_path):
    """An unpacked download, whose run.py only says that it was reached."""
    needs_posix()
    folder = tmp_path / "Room 12’s things" / "wordpods (1)"
    (folder / "scripts").mkdir(parents=True)
    (folder / "scripts/run.py").write_text("print('Started.')")
    shutil.copy(MAC, folder)
    return folder


def double_click(folder, *pythons):
    """Terminal runs it from the home folder. Each of `pythons` has a folder on the path."""
    places = [folder.parent / f"Python {number}" for number in range(len(pythons))]
    for place, python in zip(places, pythons, strict=True):
        place.mkdir()
        (place / "python3").write_text(python)
        (place / "python3").chmod(0o755)
    return subprocess.Popen(
        [folder / MAC.name],
        cwd=folder.parent,
        env={"PATH": os.pathsep.join(map(str, [*places, folder]))},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def words_before_it_waits(window):
    with window:
        words = "".join(takewhile(lambda line: "Press Return" not in line, window.stdout))
        with pytest.raises(subprocess.TimeoutExpired):
            window.wait(0.1)
    assert window.returncode == 1
    return words


@pytest.mark.parametrize("pythons", [(GOOD,), (BROKEN, OLD, GOOD)])
def test_it_starts_with_the_first_python_that_will_do(folder, pythons):
    window = double_click(folder, *pythons)
    assert (window.communicate(timeout=30)[0], window.returncode) == ("Started.\n", 0)


@pytest.mark.parametrize("pythons", [(), (OLD,), (BROKEN,)])
def test_without_one_it_says_where_to_get_python(folder, pythons):
    assert "https://www.python.org/" in words_before_it_waits(double_click(folder, *pythons))


def test_away_from_its_folder_it_says_to_unpack_the_download(folder):
    shutil.rmtree(folder / "scripts")
    assert "unpack it" in words_before_it_waits(double_click(folder, GOOD))


def test_the_window_stays_open_on_an_error(folder):
    (folder / "scripts/run.py").write_text("raise SystemExit('Port 8000 is already in use.')")
    assert "Port 8000" in words_before_it_waits(double_click(folder, GOOD))


def test_each_file_has_its_own_systems_line_endings():
    assert b"\r" not in MAC.read_bytes()
    batch = WINDOWS.read_bytes()
    assert batch.count(b"\r\n") == batch.count(b"\n")
    assert batch.isascii()  # cmd.exe reads it in the computer's own code page
