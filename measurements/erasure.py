"""How long an erasure and its VACUUM stop SQLite's writers. See docs/measurements.md."""

import argparse
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from django.core.cache import cache
from django.db import connection

from classrooms.privacy import erasure, sqlite_files
from games.models import GameSession
from measurements import create_tables
from measurements.page_speed import add_a_year
from tests.games.driver import make_class
from tests.speed import past


def seconds(work: Callable[[], object]) -> float:
    began = time.monotonic()
    work()
    return time.monotonic() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--classes", type=int, nargs="+", default=[1, 5], help="to stop at")
    parser.add_argument("--erasures", type=int, default=3, help="at each size")
    options = parser.parse_args()
    create_tables()
    print("classes | MB | seconds, median (most): erasing, VACUUM while serving, at a start | done")
    for classes in range(1, max(options.classes) + 1):
        played = past.play(make_class(30))
        add_a_year(played, sessions=72, other_attempts=1000)
        if classes not in options.classes:
            continue
        GameSession.objects.update(status=GameSession.Status.ENDED)
        sqlite_files.clear_erased_data()
        megabytes = connection.settings_dict["NAME"].stat().st_size / 2**20
        erasing, serving, starting, done = [], [], [], 0
        for child in played.children[: options.erasures]:
            cache.clear()  # of an earlier failure
            erasing.append(seconds(partial(erasure.erase_student, child)))
            serving.append(seconds(sqlite_files.clear_erased_data))
            done += not sqlite_files.vacuum_is_due()
            sqlite_files.record_erasure()
            starting.append(seconds(sqlite_files.vacuum))
        times = (f"{median(each):.2f} ({max(each):.2f})" for each in (erasing, serving, starting))
        print(
            classes, f"{megabytes:.0f}", *times, f"{done} of {len(serving)}", sep=" | ", flush=True
        )


if __name__ == "__main__":
    main()
