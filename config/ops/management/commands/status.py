import sys
from argparse import ArgumentParser
from typing import Any

import msgspec
from django.core.management import BaseCommand

from config.status import facts, text


class Command(BaseCommand):
    help = "Show the workers, timer lateness, failed tasks and the last backup."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--json", action="store_true", help="print one line of JSON")

    def handle(self, *args: Any, json: bool, **options: Any) -> None:
        found = facts.collect()
        problems = list(text.problems(found))
        if json:
            everything = {"ok": not problems, "problems": problems, **msgspec.to_builtins(found)}
            self.stdout.write(msgspec.json.encode(everything).decode())
        else:
            verdict = [f"Problem: {problem}" for problem in problems] or ["All is well."]
            self.stdout.write("\n".join([*text.lines(found), "", *verdict]))
        if problems:
            sys.exit(1)
