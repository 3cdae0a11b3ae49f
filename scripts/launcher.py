"""Makes the virtual environment, installs into it, and hands over to it. run.py starts this."""

import hashlib
import os
import re
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
QUICK_PARTS = (("-n", "auto", "--dist", "worksteal"),)
# Timed tests hold the server to real time limits, so no browser runs beside them.
ALL_PARTS = (
    ("-n", "3", "--dist", "loadfile", "--no-loadscope-reorder", "--timed=skip"),
    ("-n", "2", "--timed=only"),
)
# These choose the workers themselves, need the terminal, or run no test.
SINGLE_RUN_FLAG = re.compile(
    r"-[lqvx]*(n.*|[shV][lqvx]*)|--numprocesses(=.*)?|--capture=no"
    r"|--(pdb|trace|version|help|co|collect-only|fixtures|markers)"
)
STOP_EARLY_FLAG = re.compile(r"-[lqv]*x[lqv]*|--exitfirst")
TESTS_FAILED, NO_TESTS = 1, 5  # pytest's exit codes


def is_installed(requirements: str) -> bool:
    """For these very lists and this very Python, so that later starts need no internet."""
    record = ENVIRONMENT / f"{requirements}.installed"
    return has_its_python() and record.exists() and record.read_text() == fingerprint()


def has_its_python() -> bool:
    """On Windows the environment's python.exe outlives the Python that it stands for."""
    try:
        lines = (ENVIRONMENT / "pyvenv.cfg").read_text(encoding="utf-8").splitlines()
    except OSError:
        return False
    homes = (line.removeprefix("home = ") for line in lines if line.startswith("home = "))
    return PYTHON.exists() and all(Path(home).is_dir() for home in homes)


def fingerprint() -> str:
    lists = b"".join(path.read_bytes() for path in sorted(ROOT.glob("requirements*.txt")))
    return hashlib.sha256(lists + bytes(PYTHON.resolve())).hexdigest()


def environment_works() -> bool:
    check = [str(PYTHON), "-c", "import pip, sys; sys.exit(sys.version_info < (3, 11))"]
    return has_its_python() and subprocess.call(check, stderr=subprocess.DEVNULL) == 0


def make_environment() -> None:
    print("Setting Wordpods up. This takes a minute, once.", file=sys.stderr)
    try:
        venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
    except PermissionError:
        sys.exit(
            f"Wordpods is not allowed to change its folder, {ROOT}. Close any other Wordpods "
            "window, or move the folder to one of your own, such as your home folder."
        )
    except (OSError, subprocess.CalledProcessError) as error:
        advice = (
            "On Debian or Ubuntu, install python3-venv first."
            if sys.platform == "linux"
            else "Install Python again, from https://www.python.org/downloads/"
        )
        problem = f"Wordpods could not make its virtual environment in {ENVIRONMENT}: {error}"
        sys.exit(f"{problem}\n{advice}")


def install(requirements: str) -> None:
    if is_installed(requirements):
        return
    if not environment_works():
        make_environment()
    print(f"Installing {requirements}...", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # A laptop has no compiler, so an older wheel is better than the newest source.
    wanted = ["--prefer-binary", "-r", str(ROOT / requirements)]
    if subprocess.call([*pip, *wanted], stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit("Wordpods could not install its parts. Check the internet, then try again.")
    (ENVIRONMENT / f"{requirements}.installed").write_text(fingerprint())


def hand_over(*arguments: str) -> None:
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that signals reach the server itself
    child = subprocess.Popen(command)
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue  # the child got the same Ctrl-C, and is stopping


def pytest_runs(arguments: list[str]) -> list[list[str]]:
    """The arguments of each run of pytest that `run.py test ARGUMENTS` makes."""
    if any(map(SINGLE_RUN_FLAG.fullmatch, arguments)):
        return [arguments]
    parts = QUICK_PARTS if "--quick" in arguments else ALL_PARTS
    quiet = [] if {"-q", "-v"} & set(arguments) else ["-q"]  # a second -q would hide the totals
    return [[*quiet, *part, *arguments] for part in parts]


def run_tests(runs: list[list[str]], python: Path = PYTHON) -> int:
    """Run pytest for each part, and return the exit code. One part may be empty, but not all."""
    codes = []
    for run in runs:
        code = subprocess.call([str(python), "-m", "pytest", *run])
        if code == NO_TESTS:
            continue
        if code and (code != TESTS_FAILED or any(map(STOP_EARLY_FLAG.fullmatch, run))):
            return code
        codes.append(code)
    return max(codes, default=NO_TESTS)


def main() -> None:
    arguments = sys.argv[1:]
    if arguments[:1] == ["test"]:
        install("requirements-dev.txt")
        os.chdir(ROOT)
        runs = pytest_runs(arguments[1:])
        if len(runs) == 1:
            hand_over("-m", "pytest", *runs[0])  # so that Ctrl-C in the debugger is the debugger's
        sys.exit(run_tests(runs))
    else:
        install("requirements.txt")
        hand_over(str(ROOT / "manage.py"), *arguments)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
