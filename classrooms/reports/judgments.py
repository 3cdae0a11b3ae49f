"""A teacher's strikes, overrules and untaught skills. The last two apply as a report is read."""

from collections.abc import Iterable
from datetime import date

from django.db import transaction
from django.db.models import QuerySet, prefetch_related_objects

from classrooms.models import Attempt, Classroom, Student, UntaughtSkill
from classrooms.reports.learner import Judgments, Status, Strand
from classrooms.reports.queue import queue_reports
from classrooms.weeks.this_week import week_for, weeks_of
from classrooms.weeks.untaught import WEEKS, untaught_by_lessons, untaught_on

_JUDGMENT_ROWS = ("overrules", "classroom__untaught", WEEKS)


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


def marked_untaught(classroom: Classroom) -> frozenset[str]:
    """Return the skills marked by hand. They hold for the groups whose week is not a lesson."""
    return frozenset(each.skill for each in classroom.untaught.all())


def untaught_in(classroom: Classroom) -> frozenset[str]:
    """Return the skills that none of the classroom's groups has been taught."""
    marked, by_group = marked_untaught(classroom), map(untaught_by_lessons, weeks_of(classroom))
    return frozenset.intersection(*(marked if each is None else each for each in by_group))


def untaught_for(student: Student) -> frozenset[str]:
    """Return the skills that a student has not been taught, by their lessons or else the marks."""
    by_lessons = untaught_by_lessons(week_for(student))
    return marked_untaught(student.classroom) if by_lessons is None else by_lessons


@transaction.atomic
def set_untaught(classroom: Classroom, codes: Iterable[str]) -> None:
    classroom.untaught.all().delete()
    UntaughtSkill.objects.bulk_create(
        (UntaughtSkill(classroom=classroom, skill=code) for code in codes), ignore_conflicts=True
    )


def with_judgments(students: QuerySet[Student]) -> QuerySet[Student]:
    """Prefetch all that `judgments_for` reads, so that it makes no query for each student."""
    return students.select_related("classroom").prefetch_related(*_JUDGMENT_ROWS)


def prefetch_history(student: Student) -> None:
    """Prefetch all that `judgments_on` reads, for a page that asks about many days."""
    prefetch_related_objects([student], *_JUDGMENT_ROWS, "untaught_records")


def judgments_for(student: Student) -> Judgments:
    """Read a student's overrules, and what they have not been taught."""
    return _judgments(student, untaught_by_lessons(week_for(student)))


def judgments_on(student: Student, day: date) -> Judgments:
    """Read a student's judgments, with the lessons as they stood on an earlier day."""
    return _judgments(student, untaught_on(student, day))


def judgments_without_lessons(student: Student) -> Judgments:
    """Read only what was set by hand, for finding which lessons a student should have."""
    return _judgments(student, None)


def _judgments(student: Student, by_lessons: frozenset[str] | None) -> Judgments:
    overrules = {(each.strand, each.skill): Status(each.status) for each in student.overrules.all()}
    if by_lessons is None:
        return Judgments(overrules, marked_untaught(student.classroom))
    return Judgments(overrules, by_lessons, from_lessons=True)
