"""Makes the virtual environment, installs into it, and hands over to it. run.py starts this."""

import hashlib
import os
import re
import sqlite3
import subprocess
import sys
import venv
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LOCK_FILE = ROOT / "requirements.lock"
NEWEST_LOCKED_PYTHON = (3, 13)
# It exists while the environment is being changed. One that is left over means a half-made one.
UNFINISHED = ROOT / ".venv-unfinished"
NOT_ALLOWED = (
    f"Wordpods is not allowed to change its folder, {ROOT}. Close any other Wordpods "
    "window, or move the folder to one of your own, such as your home folder."
)
# What pip prints, and what to do about it. The first that matches counts.
PIP_ADVICE = {
    r"Errno 28|WinError 112|No space left": "The disk is full. Make room, then try again.",
    r"Errno (13|30)\b|WinError (5|32)\b": NOT_ALLOWED,
    r"WinError 206|Long Path": "Move the Wordpods folder to your home folder, then try again.",
    r"CERTIFICATE_VERIFY_FAILED": (
        "This network's filter is in the way. Try once on another network, such as your home's."
    ),
    r"Retrying \(|ConnectionError|ProxyError|timed out|HTTP error|from versions: none": (
        "Check the internet, then try again."
    ),
    r"No matching distribution|ResolutionImpossible": (
        "One is not made for this computer or this Python. Install 64-bit Python 3.13 from "
        f"https://www.python.org/downloads/, delete {ENVIRONMENT}, then try again."
    ),
}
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
    lists = b"".join(path.read_bytes() for path in sorted(ROOT.glob("requirements*")))
    return hashlib.sha256(lists + bytes(PYTHON.resolve())).hexdigest()


def environment_works() -> bool:
    if UNFINISHED.exists() or not has_its_python():
        return False
    checks = (["-c", "import sys; sys.exit(sys.version_info < (3, 11))"], ["-m", "pip", "-V"])
    return not any(
        subprocess.run([PYTHON, *check], capture_output=True).returncode for check in checks
    )


def make_environment() -> None:
    print("Setting Wordpods up. This takes a minute, once.", file=sys.stderr)
    try:
        venv.create(ENVIRONMENT, with_pip=True, clear=True, symlinks=os.name != "nt")
    except PermissionError:
        sys.exit(NOT_ALLOWED)
    except (OSError, subprocess.CalledProcessError) as error:
        advice = (
            "On Debian or Ubuntu, install python3-venv first."
            if sys.platform == "linux"
            else "Install Python again, from https://www.python.org/downloads/"
        )
        problem = f"Wordpods could not make its virtual environment in {ENVIRONMENT}: {error}"
        sys.exit(f"{problem}\n{advice}")


def install(requirements: str) -> None:
    """Install one list at the lock file's versions. A set-up that was cut short starts afresh."""
    if is_installed(requirements):
        return
    with only_one_installer():
        if is_installed(requirements):
            return
        works = environment_works()
        UNFINISHED.touch()
        if not works:
            make_environment()
        print(f"Installing {requirements}...", file=sys.stderr)
        wanted = ["-r", str(ROOT / requirements)]
        result = pip_install(*wanted, "-c", str(LOCK_FILE))
        if result.returncode and sys.version_info[:2] > NEWEST_LOCKED_PYTHON:
            print("This Python is newer than the tested parts. Trying newer ones.", file=sys.stderr)
            result = pip_install(*wanted)
        # pip changes nothing until it has fetched everything.
        if result.returncode == 0 or "Installing collected packages" not in result.stdout:
            UNFINISHED.unlink()
        if result.returncode:
            advice = pip_advice(result.stderr)
            sys.exit(f"{result.stderr}\nWordpods could not install its parts. {advice}")
        (ENVIRONMENT / f"{requirements}.installed").write_text(fingerprint())


def pip_install(*arguments: str) -> "subprocess.CompletedProcess[str]":
    # A laptop has no compiler, so only wheels will do.
    options = ["--disable-pip-version-check", "--only-binary", ":all:"]
    return subprocess.run(
        [PYTHON, "-u", "-m", "pip", "install", *options, *arguments],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )


def pip_advice(errors: str) -> str:
    found = (advice for pattern, advice in PIP_ADVICE.items() if re.search(pattern, errors))
    return next(found, "The lines above say why. Show them to whoever looks after this computer.")


@contextmanager
def only_one_installer() -> Iterator[None]:
    """Wait for any other window that is installing.

    SQLite's is the only lock in the standard library that works on every system.
    """
    try:
        with closing(sqlite3.connect(ROOT / ".venv-lock", timeout=1)) as lock:
            if not try_to_lock(lock):
                print("Waiting for another window to set Wordpods up.", file=sys.stderr)
                while not try_to_lock(lock):
                    pass
            yield
    except (sqlite3.OperationalError, OSError) as error:
        sys.exit(f"{error}\n{NOT_ALLOWED}")


def try_to_lock(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorname != "SQLITE_BUSY":
            raise
        return False
    return True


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
        if arguments in (["help"], ["--help"], ["-h"]):
            print(
                "run.py takes the commands below, and `test`, which runs the tests.\n", flush=True
            )
        hand_over(str(ROOT / "manage.py"), *arguments)


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
