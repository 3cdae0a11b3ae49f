"""Telling teachers what will be erased. A notice period starts only once one has been told."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet
from django.utils import timezone

from classrooms.access import TEACHING_ROLES
from classrooms.accounts import mail
from classrooms.models import Classroom, ErasureNotice, Membership, Teacher
from classrooms.privacy import retention


@dataclass(frozen=True)
class Announcement:
    """One classroom's notices. It names no child, since it is mailed and may be projected."""

    classroom: Classroom
    notices: Sequence[ErasureNotice]
    is_whole_classroom: bool
    erased_at: datetime  # the earliest


def show_to(teacher: Teacher) -> list[Announcement]:
    """Return the teacher's announcements, and mark their notices as given.

    Whoever runs the site also gets those of classrooms that have no teacher left.
    """
    theirs = Q(classroom__in=_teaching_memberships().filter(teacher=teacher).values("classroom"))
    if teacher.runs_site:
        theirs |= ~Q(classroom__in=_teaching_memberships().values("classroom"))
    announcements = _announcements(retention.active_notices().filter(theirs))
    for announcement in announcements:
        _mark_given(announcement.notices)
    return announcements


def mail_pending_notices() -> None:
    for announcement in _announcements(retention.active_notices().filter(mailed=False)):
        teaching = _teaching_memberships().filter(classroom=announcement.classroom)
        runners = Teacher.objects.filter(runs_site=True)
        to = teaching.values_list("teacher__email", flat=True) or runners.values_list(
            "email", flat=True
        )
        try:
            subject = "Wordpods will soon erase archived records"
            mail.send("erasure", subject=subject, to=list(to), announcement=announcement)
        except mail.MailServerUnavailable:
            raise
        except mail.MailDeferred:
            continue
        except mail.MailError:
            pass  # the home page will have to tell them
        else:
            _mark_given(announcement.notices)
        _rows(announcement.notices).update(mailed=True)


def _teaching_memberships() -> QuerySet[Membership]:
    return Membership.objects.filter(role__in=TEACHING_ROLES, teacher__is_active=True)


def _announcements(notices: QuerySet[ErasureNotice]) -> list[Announcement]:
    groups: dict[tuple[Classroom, bool], list[ErasureNotice]] = {}
    for notice in notices.select_related("classroom"):
        groups.setdefault((notice.classroom, notice.student_id is None), []).append(notice)
    kept_for = retention.retention_period()
    return [
        Announcement(
            classroom, group, whole, min(retention.erasure_time(each, kept_for) for each in group)
        )
        for (classroom, whole), group in groups.items()
    ]


def _mark_given(notices: Sequence[ErasureNotice]) -> None:
    if new := [notice for notice in notices if notice.given_at is None]:
        _rows(new).update(given_at=timezone.now())


def _rows(notices: Sequence[ErasureNotice]) -> QuerySet[ErasureNotice]:
    return ErasureNotice.objects.filter(pk__in=[notice.pk for notice in notices])
