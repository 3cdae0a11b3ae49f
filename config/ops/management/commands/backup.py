import os
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand
from django.db import DatabaseError
from django.utils import timezone

from config.backups import archive, automatic, create, folder, tables
from config.environment import SetupError


class Command(BaseCommand):
    help = "Write the whole site to one file. Lessons can go on meanwhile."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", help="a new file, or a folder to put one in")
        parser.add_argument("--replace", action="store_true", help="overwrite an earlier backup")

    def handle(self, *args: Any, replace: bool, **options: Any) -> None:
        if not tables.applied_migrations():
            raise SetupError("There is no site to back up yet. Run `serve` or `migrate` first.")
        named = str(options["file"])
        file = Path(named).absolute()
        try:
            if file.is_dir() or named.endswith(("/", os.sep)):
                file /= folder.timestamp(timezone.now()) + folder.SUFFIX
            _check_overwrite(file, replace)
            manifest = create.write_backup(file)
        except OSError as error:
            automatic.record_failure(file, error)
            raise SetupError(
                f"{file} cannot be written: {automatic.describe_error(error)}."
            ) from error
        except DatabaseError as error:
            automatic.record_failure(file, error)
            raise
        automatic.record_success(file, manifest.made_at)
        self.stdout.write(str(file))


def _check_overwrite(file: Path, replace: bool) -> None:
    """Refuse to overwrite a file, unless it is empty, or a backup and `replace` is set.

    Whoever types `backup` for `restore` must not lose their only copy.
    """
    if not file.exists():
        return
    if file.is_file():
        with file.open("rb") as earlier:
            start = earlier.read(len(archive.SIGNATURE))
        if not start or (replace and start == archive.SIGNATURE):
            return
        if start == archive.SIGNATURE:
            raise SetupError(f"{file} already exists. Choose another name, or add --replace.")
    raise SetupError(f"{file} already exists, and is no backup. Choose another name.")
