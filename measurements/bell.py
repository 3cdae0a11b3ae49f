"""The figures in docs/sessions.md. It runs only when named: pytest -s on this file."""

from statistics import median

import pytest

from tests.games.timers.timed_table import seconds_after_the_bell

TABLES = 25
MINUTES = {"peas": range(5, 12), "octopus": range(6, 13)}


@pytest.mark.parametrize("timers", ["shown", "off"])
@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_how_near_the_bell_tables_finish(make_driver, game, timers):
    ends = []
    for seed in range(TABLES):
        minutes = MINUTES[game][seed % len(MINUTES[game])]
        options = {"seconds": 60, "rounds": 4} if game == "peas" else {}
        driver = make_driver(game, options=options, timers=timers, minutes=minutes).begin()
        after = seconds_after_the_bell(driver, seed)
        if after > 0 or driver.games.filter(events__cause="bell").exists():
            ends.append(round(after))
    late = sum(after > 0 for after in ends)
    print(
        f"\n{game}, timers {timers}: {len(ends)} tables, earliest {min(ends)} s,"
        f" median {median(ends)} s, latest {max(ends)} s, {late} after the bell"
    )
    assert late <= len(ends) / 4
