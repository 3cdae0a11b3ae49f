import sys
from typing import Any

import msgspec
from django.core.management import BaseCommand, CommandError

from classrooms.exceptions import ServiceError
from classrooms.reports.assessment import assess
from classrooms.reports.assessment_input import MAX_BYTES, read_answers
from words.sounds import sounds_of

MAX_LISTED = 20


class Command(BaseCommand):
    help = (
        "Find where each student stands from their spellings, storing nothing. Each line of "
        "standard input has the student, what was written, the word meant and YYYY-MM-DD, with "
        "tabs between them. Each student gets a line of JSON."
    )
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            answers = read_answers(sys.stdin.buffer.read(MAX_BYTES + 1))
        except ServiceError as refusal:
            raise CommandError(str(refusal)) from refusal
        for student, rows in answers.rows.items():
            self.stdout.write(msgspec.json.encode(assess(student, rows)).decode())
        asked = dict.fromkeys(row.intended for rows in answers.rows.values() for row in rows)
        if unknown := [word for word in asked if not sounds_of(word)]:
            listed = ", ".join(unknown[:MAX_LISTED]) + ("…" if unknown[MAX_LISTED:] else ".")
            self.stderr.write(f"These words are not known, so they show no feature: {listed}")
        for problem in answers.problems[:MAX_LISTED]:
            self.stderr.write(problem)
        if count := len(answers.problems):
            raise CommandError(f"{count} {'line was' if count == 1 else 'lines were'} left out.")
