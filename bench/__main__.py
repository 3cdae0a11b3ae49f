"""The `bench` command runs this, with a data folder of its own and its plan as JSON."""

import asyncio
import json
import sys
from contextlib import suppress
from urllib.parse import urlsplit

import django
from django.conf import settings
from django.core.management import call_command
from django.db import connection

NOT_SCRATCH = (
    "bench fills the database with samples. Give it an empty one and a Redis of its own, both "
    "on this computer, or unset DATABASE_URL and REDIS_URL to measure a laptop."
)


def _are_scratch_servers() -> bool:
    hosts = {urlsplit(url).hostname for url in (settings.DATABASE_URL, settings.REDIS_URL)}
    if not hosts <= {"127.0.0.1", "::1", "localhost"}:
        return False
    return not connection.introspection.table_names()


def _drop_tables() -> None:
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"DROP TABLE {connection.ops.quote_name(table)} CASCADE")


def main() -> None:
    django.setup()
    from bench.run import Plan, Run
    from config.server.startup import raise_open_file_limit

    if not settings.ON_LAPTOP and not _are_scratch_servers():
        sys.exit(NOT_SCRATCH)
    raise_open_file_limit()
    with suppress(ImportError):
        import uvloop

        asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
    try:
        call_command("migrate", verbosity=0, skip_checks=True)
        print(json.dumps(asyncio.run(Run(Plan(**json.loads(sys.argv[1]))).figures())))
    finally:
        if not settings.ON_LAPTOP:
            _drop_tables()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
