"""A teacher's strikes, overrules and untaught skills. The last two apply as a report is read."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet

from classrooms.models import Attempt, Classroom, Student, UntaughtSkill
from classrooms.reports.learner import Judgments, Status, Strand
from classrooms.reports.queue import queue_reports


def strike(attempt: Attempt, *, struck: bool) -> None:
    _mark(Attempt.objects.filter(pk=attempt.pk), struck=struck)


def strike_session(classroom: Classroom, session_id: int, *, struck: bool) -> None:
    _mark(
        Attempt.objects.filter(student__classroom=classroom, session_id=session_id),
        session_struck=struck,
    )


def count_doubtful(student: Student, session_ids: Iterable[int], *, counted: bool) -> None:
    """Count a student's doubtful answers in these sessions as real attempts, or stop doing so."""
    _mark(student.attempts.filter(session_id__in=session_ids), vouched=counted)


@transaction.atomic
def _mark(attempts: QuerySet[Attempt], **marks: bool) -> None:
    attempts.update(**marks)
    queue_reports(attempts.values_list("student_id", flat=True))


def overrule(student: Student, code: str, strand: Strand, status: Status | None) -> None:
    """Set a skill's status by hand. None removes the overrule."""
    if status is None:
        student.overrules.filter(skill=code, strand=strand).delete()
    else:
        student.overrules.update_or_create(skill=code, strand=strand, defaults={"status": status})


def untaught_in(classroom: Classroom) -> set[str]:
    return {each.skill for each in classroom.untaught.all()}


@transaction.atomic
def set_untaught(classroom: Classroom, codes: Iterable[str]) -> None:
    classroom.untaught.all().delete()
    UntaughtSkill.objects.bulk_create(
        (UntaughtSkill(classroom=classroom, skill=code) for code in codes), ignore_conflicts=True
    )


def judgments_for(student: Student) -> Judgments:
    """Read the overrules and not-yet-taught marks that apply to a student."""
    overrules = student.overrules.all()
    return Judgments(
        {(each.strand, each.skill): Status(each.status) for each in overrules},
        untaught_in(student.classroom),
    )
