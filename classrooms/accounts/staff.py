"""Managing colleagues' accounts, for the teacher who runs the site. It shows her no student."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet

from classrooms.accounts import one_time_links, passwords
from classrooms.exceptions import ServiceError
from classrooms.models import Classroom, Membership, Teacher

OWNER = Membership.Role.OWNER


def classrooms_owned(teacher: Teacher) -> QuerySet[Classroom]:
    return Classroom.objects.filter(memberships__teacher=teacher, memberships__role=OWNER)


@transaction.atomic
def deactivate(teacher: Teacher, *, by: Teacher) -> None:
    """Turn an account off. Its password goes too, so reactivating it revives no old sign-in."""
    _require_another_admin(without=teacher, by=by)
    teacher.is_active = teacher.runs_site = False
    teacher.save(update_fields=["is_active", "runs_site"])
    passwords.change(teacher, None)
    teacher.invitations.all().delete()


def activate(teacher: Teacher) -> None:
    teacher.is_active = True
    teacher.save(update_fields=["is_active"])


@transaction.atomic
def set_runs_site(teacher: Teacher, *, runs_site: bool, by: Teacher) -> None:
    if not teacher.is_active:
        raise ServiceError("That account is turned off.")
    _require_another_admin(without=teacher, by=by)
    teacher.runs_site = runs_site
    teacher.save(update_fields=["runs_site"])
    if not runs_site:
        one_time_links.unexpired().filter(made_by=teacher, classroom=None).delete()


@transaction.atomic
def transfer_classrooms(classrooms: Iterable[Classroom], *, to: Teacher) -> None:
    """Give classrooms a new owner. The former one loses them; co-teachers and specialists stay."""
    for classroom in classrooms:
        former = classroom.memberships.filter(role=OWNER)
        classroom.invitations.filter(made_by__in=former.values("teacher")).delete()
        former.delete()
        classroom.memberships.update_or_create(teacher=to, defaults={"role": OWNER})


def _require_another_admin(*, without: Teacher, by: Teacher) -> None:
    """Refuse unless `by` is someone else who runs the site, so that one always remains."""
    runners = Teacher.objects.select_for_update().filter(runs_site=True).order_by("pk")
    if by == without or by not in runners:
        raise ServiceError("Only another administrator can do that.")
