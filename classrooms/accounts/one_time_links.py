"""One-time links. Only a hash is kept, so a link can be mailed or shown just once."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from classrooms.accounts import mail
from classrooms.exceptions import ServiceError
from classrooms.models import Invitation
from classrooms.tokens import hashed, new_token

Purpose = Invitation.Purpose

LIFETIMES = {
    Purpose.FIRST_TEACHER: timedelta(days=7),
    Purpose.COLLEAGUE: timedelta(days=7),
    Purpose.PASSWORD: timedelta(days=1),
}
_SUBJECTS = {
    Purpose.COLLEAGUE: "You are invited to Wordpods",
    Purpose.PASSWORD: "Choose a new Wordpods password",
}


@dataclass(frozen=True, repr=False)
class Link:
    invitation: Invitation
    token: str

    @property
    def path(self) -> str:
        return reverse("invitation", args=[self.token])


def create(purpose: Purpose, *, lifetime: timedelta | None = None, **fields: Any) -> Link:
    token, expires_at = new_token(), timezone.now() + (lifetime or LIFETIMES[purpose])
    invitation = Invitation.objects.create(
        purpose=purpose, token_hash=hashed(token), expires_at=expires_at, **fields
    )
    return Link(invitation, token)


def send(link: Link) -> None:
    purpose = Purpose(link.invitation.purpose)
    mail.send(purpose, subject=_SUBJECTS[purpose], to=[link.invitation.email], link=link)


def unexpired() -> QuerySet[Invitation]:
    return Invitation.objects.filter(expires_at__gt=timezone.now())


def find(token: str) -> Invitation | None:
    return unexpired().filter(token_hash=hashed(token)).first()


def consume(invitations: QuerySet[Invitation]) -> None:
    """Delete the links, or raise ServiceError if another request has just used them."""
    if not invitations.delete()[0]:
        raise ServiceError("This link has just been used.")


def delete_expired() -> None:
    Invitation.objects.filter(expires_at__lte=timezone.now()).delete()
