import warnings
from argparse import ArgumentParser
from typing import Any

from celery.exceptions import SecurityWarning
from django.conf import settings
from django.core.management import BaseCommand, CommandError

from config.celery import BEAT, REPORTS, TIMERS, app
from config.logs import log_thread_errors
from config.server import warm_up
from config.server.workers import BEAT_OPTIONS, worker_options


class Command(BaseCommand):
    help = "Run one of a school server's three Celery processes."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("job", choices=[TIMERS, REPORTS, BEAT])

    def handle(self, *args: Any, job: str, **options: Any) -> None:
        if settings.ON_LAPTOP:
            raise CommandError(
                "Separate workers need DATABASE_URL and REDIS_URL. Without them, "
                "`serve` runs its own."
            )
        log_thread_errors()
        # Celery's advice to root names a flag that this command lacks. See docs/schools/server.md.
        warnings.simplefilter("ignore", SecurityWarning)
        self.stdout.write(f"Wordpods {job} is running. Press Ctrl-C to stop.")
        self.stdout.flush()
        if job == BEAT:
            app.Beat(quiet=True, **BEAT_OPTIONS).run()
        else:
            warm_up.warm_up_worker()
            app.Worker(quiet=True, **worker_options(job)).start()
