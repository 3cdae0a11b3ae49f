"""Attempts as each activity stores them."""

from datetime import timedelta

from django.utils import timezone

from classrooms.models import Student
from classrooms.reports.services import latest_report
from tests.classrooms.class_helpers import attempt, build_reports

L_BLENDS = ("slip", "flag", "clap", "plum", "glad", "sled", "flat")


def ago(days):
    return timezone.now() - timedelta(days=days)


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


def summary_of(student):
    build_reports(student)
    return latest_report(Student.objects.get(pk=student.pk)).summary


def tried(student):
    """Right and tries, for each spelling skill that has any."""
    skills = summary_of(student).skills
    return {each.code: (each.right, each.tries) for each in skills if each.tries}
