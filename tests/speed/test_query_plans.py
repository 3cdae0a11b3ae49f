"""What runs at each tap, or each second, reads no table that grows all year from end to end."""

import re
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from games import access, tasks
from games.access import JoinedTablet
from games.models import GameSession
from games.realtime import reader
from games.timers import watchdog
from games.views.student.screen import render_tablet
from tests.games.driver import SessionDriver

WHOLE_TABLE = re.compile(
    r"SCAN (?!games_game USING (COVERING )?INDEX finish_pending)"  # which holds almost no rows
    r"(games_|classrooms_(attempt|report)|[UV]\d|game|tbl|session|sitting|participant|tablet)"
)


@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_taps_pushes_and_sweeps_use_indexes(db, game):
    if connection.vendor != "sqlite":
        pytest.skip("PostgreSQL rightly scans tables as small as a test's.")
    driver, asked = SessionDriver(game).begin(), {}
    tablet = JoinedTablet(driver.id, driver.participant(driver.children[0]).tablet_id)
    GameSession.objects.update(stamped_at=timezone.now() - timedelta(seconds=2))

    def note(execute, sql, values, *more):
        asked[sql] = values
        return execute(sql, values, *more)

    with connection.execute_wrapper(note):
        watchdog.heartbeat()
        watchdog.CutOffWatch().check()
        tasks.sweep_timers()
        reader.versions_of([driver.id])
        access.tablets_in([driver.id])
        driver.draft(driver.children[0], type="build", letters="A")
        driver.play_table(1, 0.3, rounds=1)
        render_tablet(tablet, reader.TableReader(driver.tables[0].table.pk))

    with connection.cursor() as cursor:
        plans = {
            sql: str(cursor.execute(f"EXPLAIN QUERY PLAN {sql}", values).fetchall())
            for sql, values in asked.items()
            if sql.lstrip().startswith(("SELECT", "UPDATE", "DELETE"))
        }
    assert len(plans) > 15
    assert {sql: plan for sql, plan in plans.items() if WHOLE_TABLE.search(plan)} == {}
