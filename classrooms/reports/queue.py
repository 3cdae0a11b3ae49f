"""Queuing stored reports. A pending report is a row, so a sweep finds it if its task is lost."""

from collections.abc import Iterable

from django.utils import timezone

from classrooms.models import Report
from classrooms.models.reports import REPORT_FORMAT
from classrooms.task_queue import enqueue_on_commit


def queue_reports(student_ids: Iterable[int]) -> None:
    """Mark these students' reports as pending. Call it whenever their attempts change."""
    now = timezone.now()
    Report.objects.bulk_create(
        [
            Report(student_id=student_id, pending_since=now)
            for student_id in sorted(set(student_ids))
        ],
        update_conflicts=True,
        unique_fields=["student"],
        update_fields=["pending_since", "failures"],
    )
    enqueue_on_commit("classrooms.tasks.build_pending_reports")


def queue_outdated_reports() -> None:
    """Queue the reports of another format, which an upgrade or a restore leaves behind."""
    outdated = Report.objects.filter(pending_since=None).exclude(format=REPORT_FORMAT)
    if outdated.exists():  # most sweeps find none, and so need no write lock
        outdated.update(pending_since=timezone.now())
        enqueue_on_commit("classrooms.tasks.build_pending_reports")
