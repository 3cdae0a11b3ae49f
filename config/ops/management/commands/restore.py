from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from config.backups.restore import restore


class Command(BaseCommand):
    help = "Bring the site back from a backup, made on a laptop or on a server."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.allow_abbrev = False
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--replace", action="store_true", help="replace the site's data, after backing it up"
        )

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        def progress(step: str) -> None:
            if self.stderr.isatty():  # a script's standard error holds only refusals
                self.stderr.write(step, style_func=str)

        self.stdout.write(restore(file, replace=replace, progress=progress).summary())
