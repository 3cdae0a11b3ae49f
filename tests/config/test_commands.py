"""What holds for every command, and for scripts/run.py in front of them."""

import ast
import subprocess
import sys

import pytest

from tests.harness.processes import MANAGE, ROOT, needs_posix
from tests.harness.site import environment_for, manage

RUN = ROOT / "scripts" / "run.py"
CLASS_LIST = ROOT / "tests/classrooms/roster/parser/samples/clean.csv"


def test_migrate_makes_the_data_folder(tmp_path):
    result = manage("migrate", data=tmp_path / "new")
    assert (result.returncode, result.stderr) == (0, "")
    assert (tmp_path / "new" / "wordpods.sqlite3").exists()


def test_a_command_that_needs_tables_says_how_to_make_them(tmp_path):
    result = manage("clearsessions", data=tmp_path / "new")
    assert result.returncode == 1
    assert result.stderr.endswith("is not set up yet. Run `serve` or `migrate` first.\n")


@pytest.mark.parametrize(
    "command",
    [
        ("words", "check"),
        ("simulate", "peas", "--games", "1", "--seats", "2", "--seed", "1"),
        ("roster", "preview", CLASS_LIST),
    ],
)
def test_commands_that_store_nothing_need_no_data_folder(tmp_path, command):
    (tmp_path / "file").touch()
    result = manage(*command, input="crab\n", data=tmp_path / "file" / "data")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout


def test_a_reader_who_stops_early_causes_no_traceback(tmp_path):
    needs_posix()
    command = [*MANAGE, "simulate", "peas", "--games", "500"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, env=environment_for(tmp_path), **pipes) as child:
        assert child.stdout.readline().startswith(b"{")
        child.stdout.close()
        assert child.stderr.read() == b""


def test_an_old_python_is_told_which_one_to_get():
    tree = ast.parse(RUN.read_text(), feature_version=(3, 4))
    assert not any(isinstance(node, ast.JoinedStr | ast.FunctionDef) for node in ast.walk(tree))
    as_old = f"import runpy, sys; sys.version_info = (3, 9, 6); runpy.run_path({str(RUN)!r})"
    result = subprocess.run([sys.executable, "-c", as_old], capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("Wordpods needs Python 3.11 or newer.")


@pytest.mark.parametrize("asking", ["help", "--help"])
def test_help_lists_our_commands_alone_each_with_a_line(tmp_path, asking):
    result = manage(asking, data=tmp_path / "new")

    lines = [line for line in result.stdout.splitlines() if line.startswith("  ")]
    summaries = dict(line.split(maxsplit=1) for line in lines)
    ours = ROOT.glob("[cg]*/**/management/commands/[a-z]*.py")
    assert (result.returncode, result.stderr) == (0, "")
    assert set(summaries) == {path.stem for path in ours}
    assert summaries["serve"] == "Start Wordpods."
    assert max(map(len, lines)) <= 100
