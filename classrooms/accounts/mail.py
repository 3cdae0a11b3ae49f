"""Sends plain-text mail to adults. It never names a child, and links start with WORDPODS_URL."""

import logging
import smtplib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from django.conf import settings
from django.core.mail import get_connection, send_mail
from django.core.mail.backends.base import BaseEmailBackend
from django.template.loader import render_to_string

from classrooms.exceptions import ServiceError

logger = logging.getLogger(__name__)


class MailError(ServiceError):
    """A message is not known to have been sent."""


class MailUnconfirmed(MailError):
    """The server fell silent over a message, so it may well arrive. Do not send it again."""

    def __init__(self) -> None:
        super().__init__("The mail server did not say whether it took the mail.")


class MailDeferred(MailError):
    """The message was not sent, and is worth retrying."""


class MailServerUnavailable(MailDeferred):
    """The mail server is not working, so other messages must wait too."""

    def __init__(self) -> None:
        super().__init__("Wordpods cannot send mail just now: the mail server is not working.")


def is_configured() -> bool:
    return bool(getattr(settings, "MAIL_IS_SET_UP", False))


def check_server() -> None:
    """Raise MailServerUnavailable unless the mail server takes a connection."""
    with _connection():
        pass


def send(template: str, *, subject: str, to: Sequence[str], **context: Any) -> None:
    """Render a mail template and send it.

    `subject` must be our own words: what people typed goes only into the body.
    """
    body = render_to_string(
        f"classrooms/mail/{template}.txt", {"site": settings.SITE_URL, **context}
    )
    with _connection() as connection:
        try:
            send_mail(subject, body.strip() + "\n", None, list(to), connection=connection)
        except (OSError, ValueError) as error:
            raise _failure(error) from error


@contextmanager
def _connection() -> Iterator[BaseEmailBackend]:
    connection = get_connection()
    try:
        try:
            connection.open()
        except OSError as error:
            raise _unavailable(error) from error
        yield connection
    finally:
        with suppress(OSError):  # a message that was taken stays sent
            connection.close()


def _failure(error: OSError | ValueError) -> MailError:
    """Tell what an error means for its message. In SMTP, a code below 500 says to try later."""
    match error:
        case smtplib.SMTPRecipientsRefused():
            codes = [code for code, _ in error.recipients.values()]
        case smtplib.SMTPDataError():
            codes = [error.smtp_code]
        case smtplib.SMTPResponseException():  # it refuses Wordpods, whatever the message
            return _unavailable(error)
        case ValueError():
            codes = []
        case _:
            logger.warning("The mail server at EMAIL_URL did not confirm a message.")
            return MailUnconfirmed()
    if any(code < 500 for code in codes):
        return MailDeferred("The email could not be sent just now.")
    return MailError("The email was not accepted. Check the address.")


def _unavailable(error: OSError) -> MailServerUnavailable:
    # Only the kind of error, since a server's answer may quote the mail and its link.
    logger.warning("The mail server at EMAIL_URL is not working (%s).", type(error).__name__)
    return MailServerUnavailable()
