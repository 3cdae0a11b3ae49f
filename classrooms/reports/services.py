"""Building and reading students' reports.

The report of all dates is stored in `Report`. That of a date range is built on request, as a job.
"""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

import msgspec
from django.db.models import F
from django.utils import timezone

from classrooms.models import Classroom, Report, Student
from classrooms.models.reports import MAX_FAILURES, REPORT_FORMAT
from classrooms.reports import intended_words, jobs, queue
from classrooms.reports.judgments import judgments_for, with_judgments
from classrooms.reports.learner import Learner, Overview, Term, judge, measure
from classrooms.reports.learner.stored import Detail, Score, TermEnd
from classrooms.reports.periods import ALL_TIME, Period
from classrooms.reports.rows import rows_of

logger = logging.getLogger(__name__)


class Content(msgspec.Struct, frozen=True):
    """What `Report.content` holds."""

    overview: Overview
    checks: tuple[Score, ...]
    terms: tuple[TermEnd, ...]


@dataclass(frozen=True)
class StudentReport:
    """One student's report as pages read it, with the teacher's judgments applied."""

    student: Student
    content: Content | None = None  # None until a report of today's format has been built
    load_detail: Callable[[], Detail] = Detail
    built_at: datetime | None = None
    is_pending: bool = False  # a newer one is queued
    failed: bool = False  # a newer one could not be built

    @cached_property
    def learner(self) -> Learner:
        """Where the student stands. With no report yet, that is nowhere."""
        overview = self.content.overview if self.content else Overview(timezone.localdate())
        return judge(overview, judgments_for(self.student))

    @cached_property
    def detail(self) -> Detail:
        return self.load_detail()

    @property
    def checks(self) -> tuple[Score, ...]:
        return self.content.checks if self.content else ()

    @property
    def terms(self) -> tuple[TermEnd, ...]:
        return self.content.terms if self.content else ()


def build_pending_reports() -> None:
    """Build each stored report that is pending or of another format, the oldest request first."""
    queue.queue_outdated_reports()
    pending = Report.objects.filter(pending_since__isnull=False, failures__lt=MAX_FAILURES)
    for pk, student_id, since in list(
        pending.order_by("pending_since", "pk").values_list("pk", "student_id", "pending_since")
    ):
        # If it is queued again during the build, this matches nothing and it stays pending.
        row = pending.filter(pk=pk, pending_since=since)
        if not row.exists():
            continue  # another worker has built it
        try:
            intended_words.note_guesses(student_id)
            content, detail = _build(Student.objects.get(pk=student_id), ALL_TIME)
            row.update(
                content=msgspec.to_builtins(content),
                detail=msgspec.to_builtins(detail),
                format=REPORT_FORMAT,
                built_at=timezone.now(),
                pending_since=None,
                failures=0,
            )
        except Exception:
            logger.exception("The report of student %s could not be built.", student_id)
            row.update(failures=F("failures") + 1)


def latest_report(student: Student) -> StudentReport:
    """Read the stored report, with the teacher's judgments. One of another format is queued."""
    report: Report | None = getattr(student, "report", None)
    if report is None:
        return StudentReport(student)
    if report.is_outdated:
        if report.pending_since is None:
            queue.queue_outdated_reports()
        return StudentReport(student, is_pending=report.is_pending, failed=report.has_failed)
    return StudentReport(
        student,
        content=msgspec.convert(report.content, Content) if report.content else None,
        load_detail=lambda: msgspec.convert(report.detail or {}, Detail),
        built_at=report.built_at,
        is_pending=report.is_pending,
        failed=report.has_failed,
    )


def report_for(student: Student, period: Period) -> StudentReport:
    """Read one student's report. A date range raises `jobs.NotReady` until it is built."""
    return _reports_for([student], period)[0]


def build_report(student: Student, period: Period) -> StudentReport:
    """Build a report here and now. It is slow, so only a job may call it."""
    content, detail = _build(student, period)
    return StudentReport(student, content, lambda: detail, timezone.now())


def class_reports(classroom: Classroom, period: Period = ALL_TIME) -> list[StudentReport]:
    """Read the enrolled students' reports. A date range raises `jobs.NotReady` until built."""
    students = classroom.students.enrolled().select_related("report").defer("report__detail")
    return _reports_for(list(with_judgments(students)), period)


def _build(student: Student, period: Period) -> tuple[Content, Detail]:
    """Measure a student's attempts in a period."""
    rows = rows_of(period.of(student.attempts.all()))
    today = timezone.localdate()
    measured = measure(
        rows,
        as_of=min(period.last or today, today),
        terms=[Term(each.name, each.first, each.last) for each in student.classroom.terms.all()],
    )
    content = Content(measured.overview, measured.checks, measured.terms)
    return content, measured.detail


def _build_period_report(student: Student, period: str) -> bytes:
    return msgspec.json.encode(_build(student, Period.from_key(period)))


PERIOD_REPORT = jobs.JobType("period-report", _build_period_report)


def _reports_for(students: list[Student], period: Period) -> list[StudentReport]:
    if not period:
        return [latest_report(student) for student in students]
    results = jobs.results_for(PERIOD_REPORT, students, period.key)
    return [_period_report(*each) for each in zip(students, results, strict=True)]


def _period_report(student: Student, result: bytes) -> StudentReport:
    content, detail = msgspec.json.decode(result, type=tuple[Content, msgspec.Raw])
    return StudentReport(
        student, content, lambda: msgspec.json.decode(detail, type=Detail), timezone.now()
    )
