"""How much a school's year slows each page. docs/performance.md has the method and the figures.

python -m measurements.page_speed
"""

import gc
import os
import time

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.harness.settings"  # a database of its own
django.setup()

from django.conf import settings  # noqa: E402
from django.core.management import call_command  # noqa: E402
from django.db import connection, connections, transaction  # noqa: E402
from django.db.models import F  # noqa: E402

from bench import history  # noqa: E402
from classrooms.models import Attempt  # noqa: E402
from games.models import GameEvent  # noqa: E402
from tests.games.driver import make_class  # noqa: E402
from tests.speed import past  # noqa: E402
from tests.speed.tour import Tour  # noqa: E402

CLASSES, CHILDREN, LESSONS, OTHER_TRIES = 20, 30, 72, 1000
VISITS = 15


@transaction.atomic
def add_a_year(played):
    past.repeat(played, LESSONS - 1)
    for child in played.children:
        history.create_attempts(child, OTHER_TRIES)
    filled = Attempt.objects.filter(student__in=played.children).exclude(origin__contains="game")
    filled.update(session_id=F("session_id") + 10**9, sitting=F("sitting") + 10**9)


def copy_of_the_database():
    path = settings.DATA_FOLDER / "copy.sqlite3"
    connection.cursor().execute("VACUUM INTO %s", [str(path)])
    copy = connections["default"].copy()
    copy.settings_dict["NAME"] = path
    return copy


def milliseconds(database, visit):
    connections["default"] = database
    began = time.perf_counter()
    visit()
    return 1000 * (time.perf_counter() - began)


def main():
    call_command("migrate", verbosity=0)
    new = Tour(past.play(make_class(CHILDREN))).pages()
    small, school = copy_of_the_database(), connections["default"]
    for _ in range(CLASSES):
        add_a_year(played := past.play(make_class(CHILDREN)))
    old = Tour(played).pages()
    gc.freeze()
    megabytes = school.settings_dict["NAME"].stat().st_size / 2**20
    print(
        f"{Attempt.objects.count()} tries, {GameEvent.objects.count()} events, {megabytes:.0f} MB"
    )
    print("page | ms for a new class: alone, in the school | ms for a class with a year | ratios")
    for name in new:
        # They take turns, so that a busy moment slows all alike.
        cases = (small, new[name]), (school, new[name]), (school, old[name])
        visits = [[milliseconds(*case) for case in cases] for _ in range(VISITS)]
        alone, beside, own = map(min, zip(*visits, strict=True))
        ratios = f"{beside / alone:.2f} {own / alone:.2f}"
        print(f"{name:24} | {alone:6.1f} {beside:6.1f} | {own:6.1f} | {ratios}")


if __name__ == "__main__":
    main()
