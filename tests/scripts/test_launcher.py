"""How `run.py test` divides a run, and what it makes of the parts' results."""

import subprocess
import sys

import pytest

from scripts.launcher import NO_TESTS, pytest_runs, run_tests
from tests.harness.processes import ROOT


@pytest.mark.parametrize(
    "words", ["", "-q", "-x", "-xv", "-k sleep", "-m slow", "-rs", "tests/games", "--postgres"]
)
def test_flags_and_paths_keep_both_parallel_parts(words):
    first, second = (" ".join(run) for run in pytest_runs(words.split()))
    assert first.endswith(f"--timed=skip {words}".strip())
    assert second.endswith(f"--timed=only {words}".strip())
    assert "-n 3" in first
    assert "-n 2" in second


@pytest.mark.parametrize(
    "words",
    ["-n 0", "-n4", "--numprocesses=2", "-s", "-xsv", "--pdb", "--version", "--help", "--co"],
)
def test_a_flag_that_needs_one_run_goes_to_pytest_as_it_is(words):
    arguments = ["--quick", *words.split(), "tests/games"]
    assert pytest_runs(arguments) == [arguments]


def test_a_quick_run_is_one_parallel_part():
    (run,) = pytest_runs(["--quick", "-q"])
    assert run == ["-n", "auto", "--dist", "worksteal", "--quick", "-q"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("parts", "code"),
    [
        (["-k passes", "-k nothing"], 0),
        (["-k nothing", "-k nothing"], NO_TESTS),
        (["-k fails", "-k passes"], 1),
        (["-x -k fails", "--no-such-flag"], 1),
    ],
)
def test_a_run_passes_if_it_ran_a_test_and_none_failed(tmp_path, monkeypatch, parts, code):
    (tmp_path / "test_it.py").write_text("def test_passes(): pass\ndef test_fails(): assert 0\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    assert run_tests([part.split() for part in parts], sys.executable) == code


def test_quick_leaves_out_each_way_of_starting_a_process():
    files = ["backups/test_upgrading.py", "backups/test_samples.py", "server/test_startup.py"]
    paths = ["tests/load/test_timers.py", *(f"tests/config/{file}" for file in files)]
    command = [sys.executable, "-m", "pytest", "--quick", "--co", "-q", *paths]
    listed = subprocess.check_output(command, cwd=ROOT, text=True)
    assert "[laptop-games-0001]" in listed
    for slow in ("[server-", "test_timers.py", "is_backed_up_upgraded", "take_turns"):
        assert slow not in listed
