"""Building and reading reports."""

import logging
from dataclasses import dataclass
from datetime import datetime

import msgspec
from django.db.models import F
from django.utils import timezone

from classrooms.models import Attempt, Classroom, Report, Student
from classrooms.reports import intended_words
from classrooms.reports.evidence import rows_by_student, rows_of
from classrooms.reports.judgments import judged
from classrooms.reports.periods import ALL_TIME, Period
from classrooms.reports.queue import queue_reports as queue_reports
from classrooms.reports.summary import Summary, summarize

logger = logging.getLogger(__name__)

MOST_FAILURES = 3  # then the sweep leaves a report alone, until it is asked for again


@dataclass(frozen=True)
class StudentReport:
    student: Student
    summary: Summary | None  # None until the student's first session has ended
    built_at: datetime | None
    being_made: bool
    failed: bool = False  # a newer one could not be made

    @property
    def has_activity(self) -> bool:
        return self.summary is not None and (self.summary.has_spelling or self.summary.has_blends)


def build_pending_reports() -> None:
    owed = Report.objects.filter(owed_since__isnull=False, failures__lt=MOST_FAILURES)
    for pk, student_id, since in list(
        owed.order_by("owed_since", "pk").values_list("pk", "student_id", "owed_since")
    ):
        # If it is asked for again meanwhile, this one is old, and it stays owed.
        this_one = owed.filter(pk=pk, owed_since=since)
        if not this_one.exists():
            continue  # another worker has made it
        try:
            intended_words.note_guesses(student_id)
            summary = summarize(rows_of(Attempt.objects.filter(student_id=student_id)))
            content = msgspec.to_builtins(summary)
            this_one.update(content=content, built_at=timezone.now(), owed_since=None, failures=0)
        except Exception:
            logger.exception("The report of student %s could not be built.", student_id)
            this_one.update(failures=F("failures") + 1)


def latest_report(student: Student) -> StudentReport:
    report: Report | None = getattr(student, "report", None)
    if report is None:
        return StudentReport(student, summary=None, built_at=None, being_made=False)
    summary = judged(msgspec.convert(report.content, Summary), student) if report.content else None
    failed = report.failures >= MOST_FAILURES
    being_made = report.owed_since is not None and not failed
    return StudentReport(student, summary, report.built_at, being_made, failed)


def report_for(student: Student, period: Period) -> StudentReport:
    """Only all time is stored. A range is worked out now, from its own tries alone."""
    return _reports_for([student], period)[0]


def _reports_for(students: list[Student], period: Period) -> list[StudentReport]:
    if not period:
        return [latest_report(student) for student in students]
    attempts = period.of(Attempt.objects.filter(student__in=students))
    summaries = {student_id: summarize(rows) for student_id, rows in rows_by_student(attempts)}
    return [
        StudentReport(
            each, judged(summaries.get(each.pk) or summarize([]), each), timezone.now(), False
        )
        for each in students
    ]


def class_reports(classroom: Classroom, period: Period = ALL_TIME) -> list[StudentReport]:
    students = classroom.students.enrolled().select_related("report")
    return _reports_for(list(students.prefetch_related("overrules", "classroom__untaught")), period)
