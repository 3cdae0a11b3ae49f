"""The Celery tasks of classrooms. Each does pending work, so it is also its own periodic sweep."""

from contextlib import suppress

from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore

from classrooms.accounts import mail, one_time_links, passwords, throttle
from classrooms.families.pdf import files
from classrooms.privacy import class_export, notices, retention, sqlite_files
from classrooms.reports import export, jobs, services, skill_attempts

JOB_TYPES = (
    services.PERIOD_REPORT,
    skill_attempts.SKILL_INDEX,
    export.EXPORT_ROWS,
    files.FAMILY_PDF,
    class_export.STUDENT_EXPORT,
)


@shared_task
def build_pending_reports() -> None:
    services.build_pending_reports()


@shared_task
def run_report_jobs() -> None:
    """Build what pages are waiting for. Stored reports go first, since jobs depend on them."""
    services.build_pending_reports()
    jobs.run_pending_jobs(JOB_TYPES)


@shared_task
def send_pending_mail() -> None:
    if mail.is_configured():
        with suppress(mail.MailServerUnavailable):  # it stays pending
            passwords.mail_pending_links()
            notices.mail_pending_notices()


@shared_task
def clean_up() -> None:
    """Delete what has expired. It runs often, since a laptop may be on for only one session."""
    SessionStore.clear_expired()
    one_time_links.delete_expired()
    throttle.delete_old_failures()
    jobs.delete_expired_jobs()
    retention.sync_notices()
    sqlite_files.clear_erased_data()
