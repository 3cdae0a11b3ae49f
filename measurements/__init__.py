"""Scripts that give the figures in docs/. Run one as `python -m measurements.NAME --help`.

Importing this package sets Django up on a temporary data folder, so none touches a real site.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.core.management import call_command
from django.db import transaction

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.harness.settings"
django.setup()


def create_tables() -> None:
    call_command("migrate", verbosity=0)


@contextmanager
def empty_database() -> Iterator[None]:
    """Gives one case a database with tables and no rows, and discards what the case stores."""
    create_tables()
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
