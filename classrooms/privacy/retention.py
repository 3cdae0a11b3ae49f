"""Erasing what has been archived for longer than the school keeps it, never without notice."""

import time
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from classrooms.models import Classroom, ErasureNotice, School, Student
from classrooms.privacy import erasure

NOTICE_PERIOD = timedelta(days=30)
_SECONDS_PER_RUN = 1  # erasing holds up moves, so a backlog goes bit by bit


def retention_period() -> timedelta:
    return timedelta(days=School.current().retention_days)


@transaction.atomic
def set_retention(days: int) -> None:
    School.objects.update_or_create(pk=1, defaults={"retention_days": days})
    sync_notices()


def active_notices() -> QuerySet[ErasureNotice]:
    """Return the notices whose subject has not since been restored, moved or given more time."""
    whole_classroom = Q(student=None, archived_at=F("classroom__archived_at"))
    one_student = Q(archived_at=F("student__archived_at"), classroom=F("student__classroom"))
    return ErasureNotice.objects.filter(
        whole_classroom | one_student, archived_at__lte=_nearly_due()
    )


def erasure_time(notice: ErasureNotice, kept_for: timedelta) -> datetime:
    return max(notice.archived_at + kept_for, (notice.given_at or timezone.now()) + NOTICE_PERIOD)


@transaction.atomic
def sync_notices() -> None:
    """Delete stale notices, and create one for everything that is nearly due for erasure."""
    ErasureNotice.objects.exclude(pk__in=active_notices().values("pk")).delete()
    posted, nearly_due = ErasureNotice.objects.all(), _nearly_due()
    classrooms = Classroom.objects.filter(archived_at__lte=nearly_due, is_sample=False).exclude(
        pk__in=posted.filter(student=None).values("classroom")
    )
    students = Student.objects.filter(
        archived_at__lte=nearly_due, classroom__is_sample=False
    ).exclude(pk__in=posted.exclude(student=None).values("student"))
    notices = [
        *(
            ErasureNotice(classroom_id=pk, archived_at=at)
            for pk, at in classrooms.values_list("pk", "archived_at")
            if at
        ),
        *(
            ErasureNotice(student_id=pk, classroom_id=classroom_id, archived_at=at)
            for pk, classroom_id, at in students.values_list("pk", "classroom", "archived_at")
            if at
        ),
    ]
    ErasureNotice.objects.bulk_create(notices, ignore_conflicts=True)


def erase_due(now: datetime) -> None:
    """Erase what is due as of `now`, which is a time that the caller trusts."""
    stop_at = time.monotonic() + _SECONDS_PER_RUN
    while time.monotonic() < stop_at and (notice := _due(now).first()):
        _erase(notice, now)


@transaction.atomic
def _erase(notice: ErasureNotice, now: datetime) -> None:
    # Locked, then looked at again: a teacher may be restoring it at this moment.
    classroom = Classroom.objects.select_for_update().filter(pk=notice.classroom_id).first()
    student = Student.objects.select_for_update().filter(pk=notice.student_id or 0).first()
    if classroom is None or not _due(now).filter(pk=notice.pk).exists():
        return
    if student:
        erasure.erase_student(student)
    else:
        erasure.erase_classroom(classroom)


def _due(now: datetime) -> QuerySet[ErasureNotice]:
    return active_notices().filter(
        archived_at__lte=now - retention_period(), given_at__lte=now - NOTICE_PERIOD
    )


def _nearly_due() -> datetime:
    return timezone.now() - retention_period() + NOTICE_PERIOD
