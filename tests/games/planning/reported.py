"""A class whose reports, built from real attempts, show planted needs."""

from datetime import timedelta
from itertools import count

from django.utils import timezone

from classrooms.models import Attempt, Student
from classrooms.reports import queue, services

MISSES = {
    "short-e": [("bad", "bed"), ("nit", "net"), ("lag", "leg"), ("wab", "web")],
    "r-blends": [("gab", "grab"), ("gip", "grip"), ("gub", "grub"), ("git", "grit")],
    "silent-e": [("lak", "lake"), ("bik", "bike"), ("hom", "home"), ("mul", "mule")],
}
SHORT_O = ("hot", "mop", "top", "pot", "dot", "hop", "lot", "not", "job", "rob")
_numbers = count()


def plant(student_id, skill):
    """Dictated words: that skill is missed, and short o is right."""
    pairs = [*((word, word) for word in SHORT_O), *MISSES[skill]]
    Attempt.objects.bulk_create(
        Attempt(
            student_id=student_id,
            made_at=timezone.now() - timedelta(days=len(pairs) - day),
            origin=f"planted:{next(_numbers)}",
            session_id=0,
            sitting=0,
            task=Attempt.Task.DICTATION,
            written=written,
            intended=meant,
            intent=Attempt.Intent.KNOWN,
            outcome=Attempt.Outcome.RIGHT if written == meant else Attempt.Outcome.WRONG,
            choices=[],
            finished=True,
            first_try=True,
            aided=False,
            rare=False,
            laid=list(range(len(written))),
        )
        for day, (written, meant) in enumerate(pairs)
    )


def plant_in_turn(classroom_id, skills):
    """The first student gets the first skill, and so on, round and round."""
    ids = list(
        Student.objects.filter(classroom=classroom_id).order_by("pk").values_list("pk", flat=True)
    )
    planted = {pk: skills[index % len(skills)] for index, pk in enumerate(ids)}
    for pk, skill in planted.items():
        plant(pk, skill)
    queue.queue_reports(ids)
    services.build_pending_reports()
    return planted
