from datetime import timedelta

import pytest
from django.utils import timezone

from classrooms.exceptions import ServiceError
from games.play import moves
from games.sessions import controls, lifecycle
from tests.games.timers.timed_table import seconds_after_the_bell


def is_last(driver):
    return driver.tables[0].phase.round.is_last


def let_phases_last(driver, seconds, count):
    for _ in range(count):
        driver.wait(seconds, sweep=False)
        driver.end_moments()


def test_the_bell_is_counted_from_the_start(make_driver):
    driver = make_driver(minutes=5)
    driver.do(controls.set_bell, 20)
    driver.wait(300)
    assert driver.begin().session.ends_at == timezone.now() + timedelta(minutes=20)
    driver.do(controls.set_bell, None)
    assert driver.session.ends_at is None


@pytest.mark.parametrize("minutes", [0, -1, 181, 10**30])
def test_an_impossible_bell_is_refused(make_driver, minutes):
    with pytest.raises(ServiceError, match="1 to 180"):
        make_driver().begin().do(controls.set_bell, minutes)


@pytest.mark.parametrize("timers", ["shown", "off"])
@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_a_table_finishes_near_the_bell_with_equal_turns(make_driver, game, timers):
    options = {"seconds": 60, "rounds": 4} if game == "peas" else {}
    driver = make_driver(game, options=options, timers=timers, minutes=7).begin()
    assert -240 < seconds_after_the_bell(driver, seed=2) < 30
    final = driver.tables[0].phase.round
    assert final.is_last
    assert final.left <= 1
    assert driver.replays()


def test_the_last_round_is_announced_as_it_begins(make_driver):
    driver = make_driver("octopus", 4, minutes=5).begin()
    let_phases_last(driver, 20, 7)
    assert not is_last(driver)
    let_phases_last(driver, 20, 1)
    assert is_last(driver)
    let_phases_last(driver, 20, 4)
    assert driver.session.status == "ended"


def test_a_quick_table_is_not_stopped_by_what_its_timer_would_allow(make_driver):
    driver = make_driver("octopus", 4, options={"seconds": 120}, minutes=5).begin()
    let_phases_last(driver, 10, 16)
    assert not is_last(driver)


def test_neither_a_slow_first_turn_nor_a_pause_is_taken_for_the_tables_pace(make_driver):
    driver = make_driver("octopus", 4, timers="off", minutes=25).begin()
    let_phases_last(driver, 240, 1)
    driver.do(controls.pause)
    driver.wait(480)
    driver.do(controls.resume)
    let_phases_last(driver, 10, 5)
    assert not is_last(driver)


def test_no_round_begins_after_a_tally_that_was_talked_over_until_the_bell(make_driver):
    driver = make_driver("peas", 2, minutes=10).begin()
    let_phases_last(driver, 20, 2)
    assert not is_last(driver)
    let_phases_last(driver, 530, 1)
    assert driver.session.status == "ended"


def test_a_bell_set_with_a_minute_left_calls_the_last_round_at_once(make_driver):
    driver = make_driver("peas", 4).begin()
    driver.do(controls.set_bell, 1)
    assert is_last(driver)


def test_no_table_plays_again_when_no_round_would_fit(make_driver):
    driver = make_driver("peas", 4 + 2, options={"rounds": 1}, timers="off", minutes=5).begin()
    for _ in range(4):
        driver.wait(30)
        driver.do(controls.end_phases, [driver.tables[0].moment])
    assert lifecycle.may_play_again(driver.session)
    driver.wait(75)
    assert not lifecycle.may_play_again(driver.session)
    driver.do(moves.play_again, tablet_id=driver.tables[0].players[0].tablet_id)
    assert driver.games.count() == 2
