"""Slow work that a page asks for and Celery does: one `ReportJob` row for each student.

A page calls `results_for`, which returns the results or else queues them and raises `NotReady`.
A result is stored with a fingerprint of what it was built from, and is used only while that
still matches. This module does not know what a result holds: a `JobType` says how to build one.
"""

import hashlib
import logging
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import F, OuterRef, Subquery
from django.utils import timezone

from classrooms.models import Attempt, Classroom, Report, ReportJob, Student
from classrooms.models.reports import MAX_FAILURES, REPORT_FORMAT
from classrooms.reports.queue import queue_reports
from classrooms.task_queue import enqueue_on_commit

logger = logging.getLogger(__name__)

EXPIRES_AFTER = timedelta(minutes=15)
# How long a waiting page has to collect its results while the students are still playing.
COLLECT_WITHIN = timedelta(seconds=5)


@dataclass(frozen=True)
class JobType:
    """One kind of slow work. List each in `classrooms.tasks.JOB_TYPES`."""

    name: str
    build: Callable[[Student, str], bytes]  # from a student and the job's parameters
    # What else a result depends on, besides the student's attempts and stored report.
    inputs: Callable[[Student], object] = lambda student: None
    reads_attempts: bool = True  # False if it is built from the stored report


@dataclass(eq=False)
class NotReady(Exception):
    """Some of the results that a page needs are pending, or could not be built."""

    students: Sequence[Student]
    ready: int = 0
    failed: Sequence[Student] = ()

    @property
    def is_pending(self) -> bool:
        return self.ready + len(self.failed) < len(self.students)


def results_for(
    job_type: JobType, students: Sequence[Student], parameters: str = ""
) -> list[bytes]:
    """Return each student's result, in order. If any is missing, queue it and raise `NotReady`."""
    rows = ReportJob.objects.filter(type=job_type.name, parameters=parameters, student__in=students)
    jobs = {job.student_id: job for job in rows.defer("result")}
    stale = _stale_jobs(job_type, students, jobs)
    current = {pk: job for pk, job in jobs.items() if job not in stale}
    if missing := [each for each in students if each.pk not in current]:
        _queue(job_type, missing, parameters, replacing=stale)
    # A pending report means that the attempts have changed, and will change the fingerprint.
    settled = [each for each in students if each.pk in current and not _report_is_pending(each)]
    built = [current[each.pk].pk for each in settled if current[each.pk].built_at]
    if len(built) == len(students):
        results = dict(rows.filter(pk__in=built).values_list("student", "result"))
        if len(results) == len(students):  # unless one has expired just now
            return [bytes(results[each.pk]) for each in students]
    failed = [each for each in settled if current[each.pk].has_failed]
    raise NotReady(students, min(len(built), len(students) - 1), failed)


def run_pending_jobs(job_types: Iterable[JobType]) -> None:
    """Build each pending job, the oldest first. One that fails is left for the next sweep."""
    by_name = {each.name: each for each in job_types}
    pending = ReportJob.objects.filter(built_at=None, failures__lt=MAX_FAILURES, type__in=by_name)
    for pk in list(pending.order_by("pk").values_list("pk", flat=True)):
        row = pending.filter(pk=pk)
        if (job := row.select_related("student__report", "student__classroom").first()) is None:
            continue  # another worker has built it, or its student is erased
        job_type, fingerprint = by_name[job.type], ""
        try:
            # Taken first, so that a change during the build makes the result stale.
            fingerprint = _fingerprint(job_type, job.student)
            result = job_type.build(job.student, job.parameters)
            row.update(result=result, fingerprint=fingerprint, built_at=timezone.now())
        except Exception:
            logger.exception("The %s of student %s could not be built.", job.type, job.student_id)
            row.update(fingerprint=fingerprint, failures=F("failures") + 1)


@transaction.atomic
def retry_failed_jobs(classroom: Classroom) -> None:
    """Delete a class's failed jobs, and queue the stored reports that they may depend on."""
    failed = ReportJob.objects.filter(student__classroom=classroom, failures__gte=MAX_FAILURES)
    queue_reports(failed.values_list("student", flat=True))
    failed.delete()


def delete_expired_jobs() -> None:
    ReportJob.objects.filter(requested_at__lt=timezone.now() - EXPIRES_AFTER).delete()


@transaction.atomic
def _queue(
    job_type: JobType, students: Iterable[Student], parameters: str, *, replacing: set[ReportJob]
) -> None:
    ReportJob.objects.filter(pk__in=[job.pk for job in replacing]).delete()
    ReportJob.objects.bulk_create(
        [ReportJob(student=each, type=job_type.name, parameters=parameters) for each in students],
        ignore_conflicts=True,  # somebody else has asked at the same moment
    )
    enqueue_on_commit("classrooms.tasks.run_report_jobs")


def _stale_jobs(
    job_type: JobType, students: Sequence[Student], jobs: dict[int, ReportJob]
) -> set[ReportJob]:
    """Find the finished jobs whose inputs have changed, or whose students are playing now."""
    finished = {pk: job for pk, job in jobs.items() if job.built_at or job.has_failed}
    stale = {
        each.pk
        for each in students
        if each.pk in finished and finished[each.pk].fingerprint != _fingerprint(job_type, each)
    }
    # Restarting at every move would keep a page waiting until the session's end.
    recently = timezone.now() - COLLECT_WITHIN
    is_awaited = len(finished) < len(jobs) or any(
        job.built_at and job.built_at > recently for job in finished.values()
    )
    if finished and job_type.reads_attempts and not is_awaited:
        stale |= _playing_now(pk for pk, job in finished.items() if job.built_at)
    return {finished[pk] for pk in stale}


def _playing_now(student_ids: Iterable[int]) -> set[int]:
    """Find the students with an attempt that is newer than their stored report."""
    newest = Attempt.objects.filter(student=OuterRef("pk")).order_by("-pk").values("made_at")[:1]
    students = Student.objects.filter(pk__in=list(student_ids)).annotate(played=Subquery(newest))
    return {
        pk
        for pk, played, built_at in students.values_list("pk", "played", "report__built_at")
        if played and (built_at is None or played > built_at)
    }


def _fingerprint(job_type: JobType, student: Student) -> str:
    """Hash a job's inputs. The report stands for the attempts: changing them queues it."""
    report: Report | None = getattr(student, "report", None)
    state = report and (report.built_at, report.pending_since, report.has_failed)
    inputs = REPORT_FORMAT, state, job_type.inputs(student)
    return hashlib.sha256(repr(inputs).encode()).hexdigest()


def _report_is_pending(student: Student) -> bool:
    return hasattr(student, "report") and student.report.is_pending
