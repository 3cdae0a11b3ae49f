"""The command line behind manage.py, scripts/run.py and `wordpods`."""

import io
import os
import signal
import sys

from django.conf import settings
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from config.command_list import command_list
from config.environment import DEMO_FLAG, SetupError


def main() -> None:
    program, *arguments = sys.argv
    if not arguments or arguments[0].partition("=")[0] in ("--demo", "--host", "--port"):
        arguments.insert(0, "serve")
    # The demo has its own data folder, which settings need before any command is parsed.
    if arguments[0] in ("serve", "runserver") and "--demo" in arguments:
        os.environ[DEMO_FLAG] = "1"
    if arguments[0] == "backup":  # so that it removes its partial file, as at Ctrl-C
        signal.signal(signal.SIGTERM, signal.default_int_handler)
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        if arguments in (["help"], ["--help"], ["-h"]):
            print(command_list(program))
        else:
            execute_from_command_line([program, *arguments])
        sys.stdout.flush()
    except SetupError as problem:
        sys.exit(str(problem))
    except DatabaseError as error:
        if "--traceback" in arguments:
            raise
        sys.exit(_describe_database_error(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:  # as in `simulate ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)


def _describe_database_error(error: DatabaseError) -> str:
    place = f"in {settings.DATA_FOLDER}" if settings.ON_LAPTOP else "at DATABASE_URL"
    reason = str(error).partition("\n")[0]
    if "no such" in reason or "does not exist" in reason:
        return f"The database {place} is not set up yet. Run `serve` or `migrate` first."
    if "malformed" in reason or "not a database" in reason:
        reason += ". It is damaged. docs/schools/backups.md tells how to get a backup back."
    return f"Wordpods cannot use its database {place}: {reason}"
