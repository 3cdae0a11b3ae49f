"""Adding and removing a classroom's co-teachers and specialists."""

from django.db import transaction

from classrooms.exceptions import ServiceError
from classrooms.models import Classroom, Membership, Teacher


@transaction.atomic
def add(*, classroom: Classroom, teacher: Teacher, role: str) -> None:
    """Add a teacher to the classroom, or change her role in it."""
    if not teacher.is_active:
        raise ServiceError("That account is turned off. Ask your Wordpods administrator.")
    _revoke_invitations(classroom, teacher)
    classroom.memberships.update_or_create(teacher=teacher, defaults={"role": role})


@transaction.atomic
def remove(*, classroom: Classroom, teacher: Teacher) -> None:
    _revoke_invitations(classroom, teacher)
    classroom.memberships.filter(teacher=teacher).delete()


def _revoke_invitations(classroom: Classroom, teacher: Teacher) -> None:
    """Delete invitations from or to the teacher, which would be a way back to her old role.

    Raises ServiceError for the classroom's owner.
    """
    if classroom.memberships.filter(teacher=teacher, role=Membership.Role.OWNER).exists():
        raise ServiceError("That is this classroom’s own teacher.")
    classroom.invitations.filter(made_by=teacher).delete()
    classroom.invitations.filter(email=teacher.email).delete()
