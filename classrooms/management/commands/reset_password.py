from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from classrooms.accounts import passwords
from classrooms.addresses import home_origin
from classrooms.models import Teacher


class Command(BaseCommand):
    help = "Print a one-time link at which a teacher chooses a new password."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("email", help="the address that the teacher signs in with")

    def handle(self, *args: Any, email: str, **options: Any) -> None:
        try:
            accounts = {each.email: each for each in Teacher.objects.real().filter(is_active=True)}
        except DatabaseError as error:
            raise CommandError(
                "No Wordpods site was found. Use the same WORDPODS_DATA or DATABASE_URL as `serve`."
            ) from error
        teacher = accounts.get(email.strip().lower())
        if teacher is None:
            known = ", ".join(accounts) or "none yet"
            raise CommandError(f"No account in use has that email. The accounts are: {known}")
        self.stdout.write(home_origin() + passwords.create_reset_link(teacher).path)
