"""Changing and resetting passwords. A new password ends every other sign-in of its account."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from classrooms.accounts import mail, one_time_links
from classrooms.accounts.one_time_links import Link, Purpose
from classrooms.exceptions import ServiceError
from classrooms.models import Invitation, Teacher
from classrooms.task_queue import enqueue_on_commit

_MAX_MAIL_DELAY = timedelta(hours=1)


@transaction.atomic
def change(teacher: Teacher, password: str | None) -> None:
    teacher.set_password(password)
    teacher.save(update_fields=["password"])
    Invitation.objects.filter(purpose=Purpose.PASSWORD, email=teacher.email).delete()


def create_reset_link(teacher: Teacher, *, by: Teacher | None = None) -> Link:
    if not teacher.is_active:
        raise ServiceError("That account is turned off.")
    return one_time_links.create(Purpose.PASSWORD, email=teacher.email, made_by=by)


@transaction.atomic
def reset(*, invitation: Invitation, password: str) -> Teacher:
    one_time_links.consume(Invitation.objects.filter(pk=invitation.pk))
    teacher = Teacher.objects.get(email=invitation.email)
    change(teacher, password)
    return teacher


def request_reset(email: str) -> None:
    """Queue a mail with a reset link, if the address has an account.

    A worker sends it, so neither the answer nor its delay tells who has an account.
    """
    mail.check_server()
    account = Teacher.objects.real().filter(email=email, is_active=True)
    account.update(password_link_pending_since=timezone.now())
    enqueue_on_commit("classrooms.tasks.send_pending_mail")


def mail_pending_links() -> None:
    """Mail a reset link to each teacher who asked for one within the last hour."""
    since = timezone.now() - _MAX_MAIL_DELAY
    for teacher in Teacher.objects.filter(password_link_pending_since__gt=since, is_active=True):
        link = create_reset_link(teacher)
        try:
            one_time_links.send(link)
        except mail.MailUnconfirmed:
            pass  # it may arrive, so its link must work
        except mail.MailError as failure:
            link.invitation.delete()
            if isinstance(failure, mail.MailServerUnavailable):
                raise
            if isinstance(failure, mail.MailDeferred):
                continue
        Teacher.objects.filter(pk=teacher.pk).update(password_link_pending_since=None)
