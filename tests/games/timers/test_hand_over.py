"""No timer runs while a shared tablet is being passed, and none waits for good."""

import pytest

from games.play.tables import PROJECTOR
from games.sessions import controls
from games.views.table_context import Timer, table_context
from tests.games.views.browsers import holding, words_on

SECONDS, WAIT = 20, 30


@pytest.fixture(params=["peas", "octopus"])
def driver(make_driver, request):
    """Two children share the table's one tablet."""
    driver = make_driver(request.param, 2, options={"seconds": SECONDS})
    tablet = driver.join(driver.children[0])
    driver.join(driver.children[1], tablet, sharing=True)
    driver.tablet = holding(tablet)
    return driver.start()


def due(driver):
    [live] = driver.tables
    return live.players[live.timed_seats[0]]


def take(driver, player):
    return words_on(driver.tablet.post(f"/play/{driver.id}/take/", {"sitting": player.sitting_id}))


def timer(driver):
    return table_context(driver.tables[0]).timer


def test_the_timer_stands_full_until_the_next_child_takes_the_tablet(driver):
    driver.wait(12)
    assert timer(driver) == Timer(SECONDS, SECONDS, running=True, held=WAIT - 12)

    assert "Pass the tablet" not in take(driver, due(driver))

    driver.wait(5)
    assert timer(driver) == Timer(SECONDS - 5, SECONDS, running=True)


def test_each_child_on_a_shared_tablet_has_the_whole_time_however_late_they_take_it(driver):
    for _ in range(3):
        child = due(driver)
        driver.wait(WAIT + SECONDS - 1)
        take(driver, child)
        driver.wait(SECONDS)
        assert due(driver) == child
        driver.wait(1)
        assert due(driver) != child


def test_a_tablet_that_nobody_takes_does_not_stall_its_table(driver):
    child = due(driver)
    driver.wait(WAIT + SECONDS + 1)
    assert due(driver) != child


def test_taking_the_tablet_again_or_out_of_turn_gains_no_time(driver):
    child = due(driver)
    take(driver, child)
    driver.wait(5)
    take(driver, driver.tables[0].players[1 - child.seat])
    assert "Pass the tablet" not in take(driver, child)
    assert timer(driver).left == SECONDS - 5


def test_after_a_pause_the_timer_still_waits_for_the_tablet(driver):
    driver.wait(12)
    driver.do(controls.pause)
    driver.do(controls.resume)
    assert timer(driver) == Timer(SECONDS, SECONDS, running=True, held=WAIT)


def test_teams_pass_no_tablet_so_their_timer_runs_at_once(make_driver):
    driver = make_driver("octopus", 0, mode="teams", options={"seconds": SECONDS}).start()
    assert len(driver.tables[0].seats_on(PROJECTOR)) == 2
    assert timer(driver) == Timer(SECONDS, SECONDS, running=True)
