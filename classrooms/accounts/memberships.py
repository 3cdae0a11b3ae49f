"""A classroom's co-teachers and specialists."""

from django.db import transaction

from classrooms.exceptions import ServiceError
from classrooms.models import Classroom, Membership, Teacher


@transaction.atomic
def add(*, classroom: Classroom, teacher: Teacher, role: str) -> None:
    """Adding someone again changes their role."""
    if not teacher.is_active:
        raise ServiceError("That account is turned off. Ask the teacher who runs the site.")
    _revoke_invitations(classroom, teacher)
    classroom.memberships.update_or_create(teacher=teacher, defaults={"role": role})


@transaction.atomic
def remove(*, classroom: Classroom, teacher: Teacher) -> None:
    _revoke_invitations(classroom, teacher)
    classroom.memberships.filter(teacher=teacher).delete()


def _revoke_invitations(classroom: Classroom, teacher: Teacher) -> None:
    """An open invitation, from them or to them, would be a way back to the old role."""
    if classroom.memberships.filter(teacher=teacher, role=Membership.Role.OWNER).exists():
        raise ServiceError("That is this classroom’s own teacher.")
    classroom.invitations.filter(made_by=teacher).delete()
    classroom.invitations.filter(email=teacher.email).delete()
