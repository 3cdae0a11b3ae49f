import json
import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from games.catalog import GAMES

_PROJECT_ROOT = Path(__file__).resolve().parents[4]
_LIMITS = {"tablets": 3000, "seconds": 86_400, "web": 16}


class Command(BaseCommand):
    help = "Measure speed with many simulated tablets. It starts its own server, on loopback."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--tablets", type=int, default=32, help="default: 32")
        parser.add_argument("--seconds", type=int, default=60, help="default: 60")
        parser.add_argument("--game", choices=GAMES, default="peas")
        parser.add_argument("--timer", type=int, choices=[10, 20, 30], default=20, help="seconds")
        parser.add_argument("--web", type=int, help="processes on PostgreSQL (default: 2)")
        parser.add_argument("--reports", action="store_true", help="build reports all the while")
        parser.add_argument(
            "--no-mends", dest="mends", action="store_false", help="leave missed words unmended"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if options["web"] is None:
            options["web"] = 1 if settings.ON_LAPTOP else 2
        for name, most in _LIMITS.items():
            if not 1 <= options[name] <= most:
                raise CommandError(f"--{name} takes 1 to {most}.")
        if settings.ON_LAPTOP and options["web"] > 1:
            raise CommandError("Several web processes need DATABASE_URL and REDIS_URL.")
        plan = {name: options[name] for name in (*_LIMITS, "game", "timer", "reports", "mends")}
        with tempfile.TemporaryDirectory(prefix="wordpods-bench-") as folder:
            environment = _environment(folder, options["tablets"])
            command = [sys.executable, "-m", "bench", json.dumps(plan)]
            if status := subprocess.call(command, cwd=_PROJECT_ROOT, env=environment):
                sys.exit(status)


def _environment(folder: str, tablets: int) -> dict[str, str]:
    """Return an environment without the real site's data folder, address or mail server."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not name.lstrip("_").startswith(("WORDPODS_", "EMAIL_"))
    }
    return kept | {"WORDPODS_DATA": folder, "WORDPODS_MAX_TABLETS": str(tablets)}
