"""Sends plain-text mail to adults. It never names a child, and links start with WORDPODS_URL."""

import logging
import smtplib
from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.core.mail import get_connection, send_mail
from django.template.loader import render_to_string

from classrooms.exceptions import ServiceError

logger = logging.getLogger(__name__)


class MailError(ServiceError):
    """A message was not sent."""

    pass


class MailServerUnavailable(MailError):
    """The mail server is not working, so sending is worth retrying."""

    def __init__(self) -> None:
        super().__init__("Wordpods cannot send mail just now: the mail server is not working.")


def is_configured() -> bool:
    return bool(getattr(settings, "MAIL_IS_SET_UP", False))


def check_server() -> None:
    """Raise MailServerUnavailable unless the mail server takes a connection."""
    try:
        with get_connection():
            pass
    except OSError as error:
        raise _unavailable(error) from error


def send(template: str, *, subject: str, to: Sequence[str], **context: Any) -> None:
    """Render a mail template and send it.

    `subject` must be our own words: what people typed goes only into the body.
    """
    body = render_to_string(
        f"classrooms/mail/{template}.txt", {"site": settings.SITE_URL, **context}
    )
    try:
        send_mail(subject, body.strip() + "\n", None, list(to))
    except (smtplib.SMTPRecipientsRefused, ValueError) as error:
        raise MailError("The mail server did not accept that address.") from error
    except OSError as error:
        raise _unavailable(error) from error


def _unavailable(error: OSError) -> MailServerUnavailable:
    # Only the kind of error, since a server's answer may quote the mail and its link.
    logger.warning("The mail server at EMAIL_URL is not working (%s).", type(error).__name__)
    return MailServerUnavailable()
