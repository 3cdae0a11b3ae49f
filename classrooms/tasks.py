from contextlib import suppress

from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore

from classrooms.accounts import mail, one_time_links, passwords, tablets, throttle
from classrooms.privacy import notices, purge, retention
from classrooms.reports import services


@shared_task
def build_pending_reports() -> None:
    services.build_pending_reports()


@shared_task
def send_pending_mail() -> None:
    if mail.is_configured():
        with suppress(mail.MailServerUnavailable):  # it stays owed
            passwords.mail_pending_links()
            notices.mail_pending_notices()


@shared_task
def clean_up() -> None:
    """Runs every few seconds, since a laptop may be on for only one lesson."""
    SessionStore.clear_expired()
    one_time_links.delete_expired()
    throttle.delete_old_failures()
    tablets.revoke_unused()
    retention.sync_notices()
    retention.erase_due()
    purge.empty_write_ahead_log()
