"""How much a school's year slows each page. docs/measurements.md has the method and the figures."""

import argparse
import gc
import re
import time
from collections.abc import Callable

from django.conf import settings
from django.db import connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import F

from bench import history
from classrooms.models import Attempt
from games.models import GameEvent
from measurements import create_tables
from tests.games.driver import SessionDriver, make_class
from tests.speed import past
from tests.speed.tour import Tour


@transaction.atomic
def add_a_year(played: SessionDriver, sessions: int, other_attempts: int) -> None:
    past.repeat(played, sessions - 1)
    for child in played.children:
        history.create_attempts(child, other_attempts)
    filled = Attempt.objects.filter(student__in=played.children).exclude(origin__contains="game")
    filled.update(session_id=F("session_id") + 10**9, sitting=F("sitting") + 10**9)


def copy_of_the_database() -> BaseDatabaseWrapper:
    path = settings.DATA_FOLDER / "copy.sqlite3"
    connection.cursor().execute("VACUUM INTO %s", [str(path)])
    copy = connections["default"].copy()
    copy.settings_dict["NAME"] = path
    return copy


def milliseconds(database: BaseDatabaseWrapper, visit: Callable[[], object]) -> float:
    connections["default"] = database
    began = time.process_time()
    visit()
    return 1000 * (time.process_time() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=int, default=20)
    parser.add_argument("--children", type=int, default=30, help="in a class")
    parser.add_argument("--sessions", type=int, default=72, help="of a class")
    parser.add_argument("--other-attempts", type=int, default=1000, help="of a child")
    parser.add_argument("--visits", type=int, default=15, help="to each page")
    parser.add_argument("--only", default="", help="a pattern for the names of the pages")
    options = parser.parse_args()
    create_tables()
    new = Tour(past.play(make_class(options.children))).pages()
    small, school = copy_of_the_database(), connections["default"]
    for _ in range(options.classes):
        played = past.play(make_class(options.children))
        add_a_year(played, options.sessions, options.other_attempts)
    old = Tour(played).pages()
    gc.freeze()
    megabytes = school.settings_dict["NAME"].stat().st_size / 2**20
    attempts, events = Attempt.objects.count(), GameEvent.objects.count()
    print(f"{attempts} attempts, {events} events, {megabytes:.0f} MB")
    print("page | ms for a new class: alone, in the school | ms for a class with a year | ratios")
    for name in filter(re.compile(options.only).search, new):
        # They take turns, so that a busy moment slows all alike.
        cases = (small, new[name]), (school, new[name]), (school, old[name])
        visits = [[milliseconds(*case) for case in cases] for _ in range(options.visits)]
        alone, beside, own = map(min, zip(*visits, strict=True))
        ratios = f"{beside / alone:.2f} {own / alone:.2f}"
        print(f"{name:24} | {alone:6.1f} {beside:6.1f} | {own:6.1f} | {ratios}")


if __name__ == "__main__":
    main()
