"""How much a school's year slows each page. docs/performance.md has the method and the figures.

python -m tests.speed.measure_pages
"""

import gc
import os
import time

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.harness.settings"  # a database of its own
django.setup()

from django.core.management import call_command  # noqa: E402
from django.db import connection, transaction  # noqa: E402
from django.db.models import F  # noqa: E402

from bench import history  # noqa: E402
from classrooms.models import Attempt  # noqa: E402
from games.models import GameEvent  # noqa: E402
from tests.games.live.lesson import make_class  # noqa: E402
from tests.speed import past  # noqa: E402
from tests.speed.tour import Tour  # noqa: E402

CLASSES, CHILDREN, LESSONS, OTHER_TRIES = 20, 30, 72, 1000
VISITS = 15


@transaction.atomic
def add_a_year(played):
    past.repeat(played, LESSONS - 1)
    for child in played.children:
        history.fill(child, OTHER_TRIES)
    filled = Attempt.objects.filter(student__in=played.children).exclude(origin__contains="game")
    filled.update(lesson=F("lesson") + 10**9, sitting=F("sitting") + 10**9)


def milliseconds(tours):
    """By page, the quickest visit of each tour."""
    pages = [tour.pages() for tour in tours]
    gc.collect()
    gc.freeze()
    return {
        name: list(map(min, zip(*(map(timed, visits) for _ in range(VISITS)), strict=True)))
        for name in pages[0]
        if (visits := [each[name] for each in pages])
    }


def timed(visit):
    began = time.perf_counter()
    visit()
    return 1000 * (time.perf_counter() - began)


def main():
    call_command("migrate", verbosity=0)
    new = Tour(past.play(make_class(CHILDREN)))
    alone = milliseconds([new])
    for _ in range(CLASSES):
        add_a_year(played := past.play(make_class(CHILDREN)))
    among = milliseconds([new, Tour(played)])
    megabytes = connection.settings_dict["NAME"].stat().st_size / 2**20
    print(
        Attempt.objects.count(), "tries,", GameEvent.objects.count(), f"events, {megabytes:.0f} MB"
    )
    print("page | ms for a new class: alone, in the school | ms for a class with a year | ratios")
    for name, [before] in alone.items():
        beside, own = among[name]
        ratios = f"{beside / before:.2f} {own / before:.2f}"
        print(f"{name:22} | {before:6.1f} {beside:6.1f} | {own:6.1f} | {ratios}")


if __name__ == "__main__":
    main()
