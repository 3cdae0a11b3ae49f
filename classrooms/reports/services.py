"""Building and reading students' reports.

The report of all dates is stored in `Report`. That of a date range is built on request, as a job.
"""

import logging
from dataclasses import dataclass
from datetime import datetime

import msgspec
from django.db.models import F
from django.utils import timezone

from classrooms.models import Attempt, Classroom, Report, Student
from classrooms.models.reports import MAX_FAILURES, REPORT_FORMAT
from classrooms.reports import intended_words, jobs, queue
from classrooms.reports.evidence import rows_of
from classrooms.reports.judgments import judged
from classrooms.reports.periods import ALL_TIME, Period
from classrooms.reports.summary import Summary, summarize

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class StudentReport:
    student: Student
    summary: Summary | None  # None until a report of today's format has been built
    built_at: datetime | None
    is_pending: bool  # a newer one is queued
    failed: bool = False  # a newer one could not be built

    @property
    def has_activity(self) -> bool:
        return self.summary is not None and (self.summary.has_spelling or self.summary.has_blends)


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
            summary = summarize(rows_of(Attempt.objects.filter(student_id=student_id)))
            row.update(
                content=msgspec.to_builtins(summary),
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
        return StudentReport(student, summary=None, built_at=None, is_pending=False)
    if report.is_outdated:
        if report.pending_since is None:
            queue.queue_outdated_reports()
        return StudentReport(student, None, None, report.is_pending, report.has_failed)
    summary = judged(msgspec.convert(report.content, Summary), student) if report.content else None
    return StudentReport(student, summary, report.built_at, report.is_pending, report.has_failed)


def report_for(student: Student, period: Period) -> StudentReport:
    """Read one student's report. A date range raises `jobs.NotReady` until it is built."""
    return _reports_for([student], period)[0]


def class_reports(classroom: Classroom, period: Period = ALL_TIME) -> list[StudentReport]:
    """Read the enrolled students' reports. A date range raises `jobs.NotReady` until built."""
    students = classroom.students.enrolled().select_related("report")
    return _reports_for(list(students.prefetch_related("overrules", "classroom__untaught")), period)


def _build_period_report(student: Student, period: str) -> bytes:
    rows = rows_of(Period.from_key(period).of(student.attempts.all()))
    return msgspec.json.encode(summarize(rows))


PERIOD_REPORT = jobs.JobType("period-report", _build_period_report)


def _reports_for(students: list[Student], period: Period) -> list[StudentReport]:
    if not period:
        return [latest_report(student) for student in students]
    results = jobs.results_for(PERIOD_REPORT, students, period.key)
    summaries = (msgspec.json.decode(result, type=Summary) for result in results)
    return [
        StudentReport(student, judged(summary, student), timezone.now(), is_pending=False)
        for student, summary in zip(students, summaries, strict=True)
    ]
