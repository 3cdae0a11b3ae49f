from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from classrooms.roster.parser import MAX_BYTES, UnreadableList, read_file


class Command(BaseCommand):
    help = "Show the names in a class list, storing nothing."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        preview = actions.add_parser("preview", help="print each student's given and family name")
        preview.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with file.open("rb") as source:
                reading = read_file(source.read(MAX_BYTES + 1))
        except OSError as error:
            raise CommandError(f"Could not open {file}: {error.strerror}.") from error
        except UnreadableList as refusal:
            raise CommandError(str(refusal)) from refusal
        for name in reading.names:
            self.stdout.write(f"{name.given}\t{name.family}")
        for note in reading.notes:
            self.stderr.write(note)
