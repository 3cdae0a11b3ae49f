import json
from typing import Any

from django.core.management import BaseCommand, CommandError

from words.lessons import LessonFileError, all_lessons


class Command(BaseCommand):
    help = "List the built-in lessons in teaching order. Each is a line of JSON."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            lessons = all_lessons()
        except LessonFileError as fault:
            raise CommandError(str(fault)) from fault
        for lesson in lessons:
            line = {
                "code": lesson.code,
                "grade": lesson.grade,
                "title": lesson.title,
                "patterns": lesson.patterns,
                "words": lesson.words,
                "heart_words": [heart.word for heart in lesson.heart_words],
            }
            self.stdout.write(json.dumps(line, ensure_ascii=False))
