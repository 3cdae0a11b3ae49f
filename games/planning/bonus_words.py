"""Choosing a student's next bonus word, from their report and their latest dictated words."""

from collections.abc import Iterable
from random import Random

from classrooms.models import Attempt, Student
from classrooms.reports.learner.bonus_words import LOOKS_BACK, next_bonus_word
from classrooms.reports.rows import rows_of
from classrooms.reports.services import latest_report
from games.planning.needs import usual_level


def bonus_word_for(student_id: int, among: Iterable[str], rng: Random) -> str | None:
    """Return the one of these recorded words that suits the student best, if any does."""
    # Read afresh: a table's students are shared between threads, and would keep an old report.
    students = Student.objects.select_related("classroom", "report").defer("report__detail")
    if (student := students.filter(pk=student_id).first()) is None:
        return None
    dictated = student.attempts.filter(task=Attempt.Task.DICTATION, support=0)
    return next_bonus_word(
        latest_report(student).learner,
        rows_of(dictated.order_by("-made_at", "-pk")[:LOOKS_BACK])[::-1],
        among=among,
        usual=usual_level(student.classroom.grade),
        rng=rng,
    )
