"""Attempts as each activity stores them."""

from datetime import timedelta

from django.utils import timezone

from classrooms.models import Student
from classrooms.reports.services import latest_report
from tests.classrooms.class_helpers import attempt, build_reports
from words.skills import SKILLS

L_BLENDS = ("slip", "flag", "clap", "plum", "glad", "sled", "flat")


def ago(days):
    return timezone.localtime() - timedelta(days=days)


def dictated(student, written, meant=None, **fields):
    meant = meant or written
    outcome = "right" if written == meant else "wrong"
    own = {"task": "dictation", "intent": "known", "laid": list(range(len(written)))}
    return attempt(student, written, outcome, intended=meant, **own, **fields)


def built(student, peas, outcome="right", **fields):
    """In Pea Pods. Capitals are the child's own peas."""
    laid = [place for place, letter in enumerate(peas) if letter.isupper()]
    return attempt(student, peas.lower(), outcome, laid=laid, **fields)


def drops_the_l(student, **fields):
    return [dictated(student, word[0] + word[2:], word, **fields) for word in L_BLENDS[:4]]


def masters_l_blends(student):
    for number, word in enumerate(L_BLENDS):
        dictated(student, word, made_at=ago(8 if number < 4 else 1))


def report_of(student):
    build_reports(student)
    return latest_report(Student.objects.get(pk=student.pk))


def tried(student):
    """Right and attempts, for each spelling skill that has any."""
    histories = report_of(student).detail.histories
    counts = {
        code: [
            count for month in histories[code].months for count in (month.dictated, month.chosen)
        ]
        for code in SKILLS.keys() & histories.keys()
    }
    totals = {
        code: (sum(each.right for each in its), sum(each.attempts for each in its))
        for code, its in counts.items()
    }
    return {code: total for code, total in totals.items() if total[1]}
