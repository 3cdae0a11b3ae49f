"""Changes to a student's enrollment: absence, archiving, a move to another class, a merge."""

from collections import Counter
from datetime import date, timedelta

from django.db import transaction
from django.utils import timezone

from classrooms import signals
from classrooms.exceptions import ServiceError
from classrooms.families import parent_pages
from classrooms.garden.services import keep_flowers
from classrooms.locks import lock_classrooms
from classrooms.models import Card, Classroom, Student
from classrooms.reports.queue import queue_reports
from classrooms.roster import cards, kept_apart
from classrooms.roster.avatars import least_used
from classrooms.roster.students import check_capacity, roster_changed
from classrooms.weeks.untaught import changing_lessons

ABSENCES_KEPT_FOR = timedelta(days=90)  # for the grid of Today


@transaction.atomic
def mark_absent(student: Student, *, absent: bool) -> None:
    if absent:
        signals.student_leaving.send(Student, student=student)
    _store_absences(student, student.absences, is_absent=absent)
    signals.students_changed.send(Classroom, classroom=student.classroom)


def _store_absences(student: Student, days: set[date], *, is_absent: bool) -> None:
    """Store whether a student is absent today, and those of these days that are recent."""
    today = timezone.localdate()
    earlier = (day for day in days if today - ABSENCES_KEPT_FOR <= day < today)
    student.earlier_absences = sorted(day.isoformat() for day in earlier)
    student.absent_on = today if is_absent else None
    student.save(update_fields=["absent_on", "earlier_absences"])


@transaction.atomic
def archive_student(student: Student) -> None:
    if student.archived_at is None:
        signals.student_leaving.send(Student, student=student)
        student.archived_at = timezone.now()
        student.save(update_fields=["archived_at"])
        signals.students_changed.send(Classroom, classroom=student.classroom)


@transaction.atomic
def restore_student(student: Student) -> None:
    student.archived_at = None
    student.save(update_fields=["archived_at"])
    signals.students_changed.send(Classroom, classroom=student.classroom)


@transaction.atomic
def move_student(student: Student, *, to: Classroom, same_as: Student | None = None) -> None:
    """Move a student to another classroom, with their attempts, report, card and parent links.

    `same_as` is this very child on the other classroom's list. The two are merged into that one.
    """
    former = student.classroom
    if to == former or to.archived_at or to.is_sample or former.is_sample:
        raise ServiceError("Choose another classroom that is in use.")
    lock_classrooms(former.pk, to.pk)
    if not former.students.filter(pk=student.pk).exists():
        raise ServiceError("This student has just left this classroom.")
    check_capacity(to, adding=0 if same_as else 1)
    signals.student_leaving.send(Student, student=student)
    kept_apart.pairs_of(student).delete()
    student.attempts.filter(former_classroom=None).update(former_classroom=former.pk)
    student.attempts.filter(former_classroom=to.pk).update(former_classroom=None)
    avatars = Counter(to.students.values_list("avatar", flat=True))
    if avatars[student.avatar] and not same_as:
        student.avatar = least_used(avatars)
        cards.mark_outdated(student)
    student.classroom, student.archived_at, student.joined_at = to, None, timezone.now()
    student.group = None
    with changing_lessons(former, to):
        student.save(update_fields=["classroom", "group", "avatar", "archived_at", "joined_at"])
    if same_as:
        merge_students(kept=same_as, duplicate=student)
    else:
        queue_reports([student.pk])  # a report follows its classroom's terms and grade
        roster_changed(to)
    roster_changed(former)


@transaction.atomic
def merge_students(*, kept: Student, duplicate: Student) -> None:
    """Move the duplicate's records to the kept student, then delete the duplicate."""
    lock_classrooms(kept.classroom_id)
    if kept.classroom.students.filter(pk__in=[kept.pk, duplicate.pk]).count() != 2:
        raise ServiceError("Choose two different students of this classroom.")
    signals.students_merging.send(Student, kept=kept, duplicate=duplicate)
    if duplicate.attempts.count() > kept.attempts.count():  # so most were made under its lessons
        kept.untaught_records.all().delete()
        duplicate.untaught_records.update(student=kept)
    _store_absences(kept, kept.absences | duplicate.absences, is_absent=kept.is_absent)
    keep_flowers(kept=kept, duplicate=duplicate)
    duplicate.attempts.update(student=kept)
    for overrule in duplicate.overrules.all():
        kept.overrules.get_or_create(
            strand=overrule.strand, skill=overrule.skill, defaults={"status": overrule.status}
        )
    parent_pages.merge(kept=kept, duplicate=duplicate)
    if not Card.objects.filter(student=kept).exists():
        Card.objects.filter(student=duplicate).update(student=kept)
        if (kept.given, kept.avatar) != (duplicate.given, duplicate.avatar):
            cards.mark_outdated(kept)
    for pair in kept_apart.pairs_of(duplicate):
        if (other := pair.second if pair.first == duplicate else pair.first) != kept:
            kept_apart.keep_apart(kept, other)
    kept.extra_time |= duplicate.extra_time
    kept.hide_timer |= duplicate.hide_timer
    kept.always_coach |= duplicate.always_coach
    kept.short_list |= duplicate.short_list
    kept.group_id = kept.group_id or duplicate.group_id  # null means never put in one
    if duplicate.archived_at is None:
        kept.archived_at = None
    helps = ["extra_time", "hide_timer", "always_coach", "short_list"]
    with changing_lessons(kept.classroom):
        kept.save(update_fields=[*helps, "group", "archived_at"])
    duplicate.delete()
    queue_reports([kept.pk])
    roster_changed(kept.classroom)
    kept.refresh_from_db()
