"""Choosing a student's next bonus word, from their report and their latest dictated words."""

from collections.abc import Iterable
from datetime import date, timedelta
from functools import partial
from random import Random

from django.db.models import Q
from django.utils import timezone

from classrooms.models import Attempt, Student
from classrooms.reports.learner.bonus_words import LOOKS_BACK, next_bonus_word
from classrooms.reports.learner.evidence import SAID
from classrooms.reports.rows import rows_of
from classrooms.reports.services import latest_report
from classrooms.weeks.this_week import week_for
from games.engine.taught_words import taught_words_of
from games.planning.needs import usual_level
from games.planning.week_games import goals_of

RETURNS_WITHIN = timedelta(days=7)


def bonus_word_for(student_id: int, among: Iterable[str], rng: Random) -> str | None:
    """Return the one of these recorded words that suits the student best, if any does.

    Once their group has a week, it is a word that they have been taught to spell.
    """
    # Read afresh: a table's students are shared between threads, and would keep an old report.
    students = Student.objects.select_related("classroom", "report").defer("report__detail")
    if (student := students.filter(pk=student_id).first()) is None:
        return None
    dictated = student.attempts.filter(task=Attempt.Task.DICTATION, support=0)
    choose = partial(
        next_bonus_word,
        latest_report(student).learner,
        rows_of(dictated.order_by("-made_at", "-pk")[:LOOKS_BACK])[::-1],
        usual=usual_level(student.classroom.grade),
        rng=rng,
    )
    week = week_for(student)
    if not week.is_planned or not (taught := taught_words_of(goals := goals_of(week))):
        return choose(among=among)
    allowed = set(filter(taught.allows, among))
    # The week's own words come last: a game shows them, so they tell little.
    return choose(among=allowed.difference(goals.words)) or choose(among=allowed)


def missed_in_games(student_id: int) -> dict[str, date]:
    """Return the words that the student lately missed in a game, newest first, each with its day.

    A word is left out once it has been tried again, so that it comes back only once.
    """
    tries = Attempt.objects.filter(
        Q(intent__in=SAID) | Q(outcome=Attempt.Outcome.RIGHT),
        Q(task=Attempt.Task.SPELLING) | Q(bonus=True),
        student=student_id,
        made_at__gte=timezone.now() - RETURNS_WITHIN,
        finished=True,
        first_try=True,
        struck=False,
        session_struck=False,
    )
    missed: dict[str, date] = {}
    seen = set()
    for word, outcome, made_at in tries.values_list("intended", "outcome", "made_at"):
        missed.pop(word, None)
        if outcome == Attempt.Outcome.WRONG and word not in seen:
            missed[word] = timezone.localdate(made_at)
            seen.add(word)
    return dict(reversed(missed.items()))
