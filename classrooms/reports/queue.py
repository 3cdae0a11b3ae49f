"""A report that is owed is a row, so no lost task loses it."""

from collections.abc import Iterable

from django.utils import timezone

from classrooms.models import Report
from classrooms.task_queue import enqueue_on_commit


def queue_reports(student_ids: Iterable[int]) -> None:
    now = timezone.now()
    Report.objects.bulk_create(
        [Report(student_id=student_id, owed_since=now) for student_id in sorted(set(student_ids))],
        update_conflicts=True,
        unique_fields=["student"],
        update_fields=["owed_since", "failures"],
    )
    enqueue_on_commit("classrooms.tasks.build_pending_reports")
