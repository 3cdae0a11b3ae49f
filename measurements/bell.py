"""How near the bell simulated tables finish. See docs/measurements.md."""

import argparse
from datetime import UTC, datetime
from statistics import median

import time_machine

from measurements import empty_database
from tests.games.driver import SessionDriver
from tests.games.timers.timed_table import seconds_after_the_bell

MINUTES = {"peas": range(5, 12), "octopus": range(6, 13)}
MORNING = datetime(2027, 3, 1, 15, tzinfo=UTC)


def endings(game: str, timers: str, tables: int) -> list[int]:
    """Seconds after the bell, for each table that the bell shortened or that ran over."""
    ends = []
    options = {"seconds": 60, "rounds": 4} if game == "peas" else {}
    with empty_database(), time_machine.travel(MORNING, tick=False) as clock:
        for seed in range(tables):
            minutes = MINUTES[game][seed % len(MINUTES[game])]
            driver = SessionDriver(
                game, options=options, clock=clock, timers=timers, minutes=minutes
            ).begin()
            after = seconds_after_the_bell(driver, seed)
            if after > 0 or driver.games.filter(events__cause="bell").exists():
                ends.append(round(after))
    return ends


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=25, help="for each game and kind of timer")
    tables = parser.parse_args().tables
    for game in MINUTES:
        for timers in ("shown", "off"):
            ends = endings(game, timers, tables)
            print(f"{game}, timers {timers}: {len(ends)} tables", end="")
            if ends:
                print(
                    f", earliest {min(ends)} s, median {median(ends)} s, latest {max(ends)} s,"
                    f" {sum(after > 0 for after in ends)} after the bell",
                    end="",
                )
            print(flush=True)


if __name__ == "__main__":
    main()
