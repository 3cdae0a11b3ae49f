"""Inviting adults to the site or to a classroom, and making their accounts."""

from django.db import IntegrityError, transaction
from django.db.models import QuerySet

from classrooms.accounts import one_time_links
from classrooms.accounts.one_time_links import Link, Purpose
from classrooms.exceptions import ServiceError
from classrooms.models import Classroom, Invitation, Membership, Teacher


def invite_first_teacher() -> str | None:
    """Return a new set-up link's token, or None once the site has a teacher.

    Only whoever starts the server sees it.
    """
    return (
        None
        if Teacher.objects.real().exists()
        else one_time_links.create(Purpose.FIRST_TEACHER).token
    )


@transaction.atomic
def invite(*, by: Teacher, email: str, classroom: Classroom | None = None, role: str = "") -> Link:
    """Create an invitation link, replacing any earlier one for that person and classroom.

    Someone who has an account needs a link to a classroom too: the account's email is unproven.
    """
    if account := Teacher.objects.filter(email=email).first():
        if classroom is None or account.is_sample:
            raise ServiceError("Someone already has an account with that email.")
        if not account.is_active:
            raise ServiceError("That account is turned off. Ask your Wordpods administrator.")
    pending(classroom).filter(email=email).delete()
    return one_time_links.create(
        Purpose.COLLEAGUE, made_by=by, email=email, classroom=classroom, role=role
    )


def pending(classroom: Classroom | None) -> QuerySet[Invitation]:
    """Return the open invitations to a classroom, or to the site alone."""
    return one_time_links.unexpired().filter(purpose=Purpose.COLLEAGUE, classroom=classroom)


@transaction.atomic
def accept(*, invitation: Invitation, name: str, email: str, password: str) -> Teacher:
    """Create the invited teacher's account, and use up the link."""
    is_first = invitation.purpose == Purpose.FIRST_TEACHER
    teacher = Teacher(name=name, email=invitation.email or email, runs_site=is_first)
    teacher.set_password(password)
    try:
        teacher.save()
    except IntegrityError as error:
        raise ServiceError("Someone already has an account with that email.") from error
    if is_first:
        # Each start of the server printed a link, and the site can be claimed only once.
        one_time_links.consume(Invitation.objects.filter(purpose=Purpose.FIRST_TEACHER))
    else:
        accept_as(teacher, invitation)
    pending(None).filter(email=teacher.email).delete()
    return teacher


@transaction.atomic
def accept_as(teacher: Teacher, invitation: Invitation) -> None:
    """Use up the link, and add an existing teacher to its classroom.

    Each classroom needs its own link: an email that was never verified proves nothing.
    """
    one_time_links.consume(Invitation.objects.filter(pk=invitation.pk))
    if invitation.classroom:
        Membership.objects.get_or_create(
            classroom=invitation.classroom, teacher=teacher, defaults={"role": invitation.role}
        )
