from datetime import timedelta

import pytest
from django.utils import timezone

from classrooms.exceptions import ServiceError
from classrooms.roster import enrollment
from games import access, tasks
from games.sessions import controls, lifecycle

HOUR, DAY = 3600, 24 * 3600


@pytest.fixture
def driver(make_driver):
    """Ada has made a word, and the class has stopped for the day. Cleo was not there."""
    driver = make_driver("peas", 3, minutes=30)
    driver.ada, driver.ben, driver.cleo = driver.children
    driver.begin([driver.ada, driver.ben])
    driver.set_hand(driver.ada, "catbh")
    driver.move(driver.ada, type="build", letters="CAT")
    driver.wait(25)
    driver.old_code, driver.old_tablet = driver.session.code, driver.participant(driver.ada).tablet
    driver.do(lifecycle.suspend)
    return driver


def test_suspending_stops_the_timers_frees_the_tablets_and_makes_the_reports(driver):
    before = driver.tables[0].state
    driver.wait(DAY)
    driver.do(controls.resume)
    driver.end_moments()
    assert driver.session.status == "put-away"
    assert driver.tables[0].state == before
    assert access.session_for_code(driver.old_code) is None
    assert not driver.session.participants.exclude(tablet=None)
    assert driver.report(driver.ada).words_made_count == 1


def test_another_day_children_get_their_own_seats_even_after_newcomers(driver):
    before, seats = driver.tables[0].state, [driver.place(driver.ada), driver.place(driver.ben)]
    driver.wait(DAY)
    driver.do(lifecycle.reopen)
    session = driver.session
    assert session.status == "playing"
    assert session.paused is True
    assert session.gathering is True
    assert access.session_for_code(session.code) == session
    assert not any(live.seats_on(driver.old_tablet.pk) for live in driver.tables)

    driver.join(driver.cleo, driver.old_tablet)
    driver.join(driver.ada)
    driver.do(controls.resume)

    live = driver.table(driver.ada)
    assert live.state == before
    assert driver.place(driver.ada)[1] == seats[0][1]
    assert live.players[seats[1][1]].is_computer
    assert live.game.deadline == timezone.now() + timedelta(seconds=30)
    assert driver.session.ends_at == timezone.now() + timedelta(minutes=30)
    assert not driver.session.gathering

    driver.join(driver.ben)
    assert driver.table(driver.ada).players[seats[1][1]].student == driver.ben
    driver.play_to_the_end()
    assert driver.session.status == "ended"
    assert driver.replays()


def test_a_child_who_was_absent_on_a_day_between_still_has_their_seat(driver):
    seat = driver.place(driver.ada)[1]
    enrollment.mark_absent(driver.ada, absent=True)
    driver.wait(DAY)
    driver.do(lifecycle.reopen)
    driver.join(driver.cleo)
    driver.join(driver.ada)
    assert driver.tables[0].players[seat].student == driver.ada


def test_a_table_with_nobody_present_stands_still_and_holds_nobody_up(driver):
    before = driver.tables[0].state
    driver.do(lifecycle.reopen)
    with pytest.raises(ServiceError, match="Nobody"):
        driver.do(controls.resume)
    driver.join(driver.cleo)
    driver.do(controls.resume)
    driver.wait(120)
    assert driver.tables[0].state == before
    driver.play_table(2)
    assert driver.session.status == "ended"


def test_children_whose_table_had_finished_get_a_new_game(make_driver):
    driver = make_driver("peas", 6, options={"rounds": 1}).begin()
    driver.play_table(1)
    driver.do(lifecycle.suspend)
    driver.do(lifecycle.reopen)
    for child in driver.seating[1]:
        driver.join(child)
    driver.do(controls.resume)
    assert driver.tables[0].game.finished_at is None
    driver.play_table(1)
    assert driver.session.status == "ended"


def test_a_wrong_name_today_moves_none_of_yesterdays_words(driver):
    driver.wait(DAY)
    driver.do(lifecycle.reopen)
    driver.join(driver.ada)
    driver.correct_name(driver.ada, driver.cleo)
    assert driver.attempts(driver.ada).count() == 1


def test_teams_go_on_another_day_with_no_code(make_driver):
    driver = make_driver("octopus", mode="teams").start()
    for service in (lifecycle.suspend, lifecycle.reopen, controls.resume):
        driver.do(service)
    assert driver.session.is_running is True
    assert driver.session.code == ""
    assert driver.play_at(driver.tables[0])


def test_a_new_session_leaves_a_suspended_one_alone_and_makes_way_for_it(driver, make_driver):
    newer = make_driver(classroom=driver.classroom)
    assert driver.session.status == "put-away"
    driver.do(lifecycle.reopen)
    assert list(lifecycle.open_sessions(driver.classroom)) == [driver.session]
    assert newer.session.status == "ended"


def test_a_suspended_session_can_be_ended_and_after_30_days_ends_by_itself(driver):
    driver.wait(29 * DAY)
    assert driver.session.status == "put-away"
    driver.wait(DAY)
    assert driver.session.status == "ended"
    assert max(driver.rules.scores(driver.tables[0].state)) == 3


@pytest.mark.parametrize(
    ("steps", "becomes"),
    [([], "ended"), ([lifecycle.start], "ended"), ([lifecycle.start, controls.pause], "put-away")],
)
def test_a_session_that_nobody_touches_for_two_hours_is_closed(make_driver, steps, becomes):
    driver = make_driver("octopus", 1)
    driver.wait(HOUR)
    driver.join(driver.children[0])
    for service in steps:
        driver.do(service)
    for seconds in (HOUR, HOUR - 1):
        driver.wait(seconds)
    assert driver.session.code
    driver.wait(1)
    assert driver.session.status == becomes
    assert driver.session.code == ""
    assert driver.participant(driver.children[0]).tablet is None
    assert (driver.report(driver.children[0]) is not None) == bool(steps)


def test_a_laptop_shut_in_mid_session_has_no_live_code_the_next_day(make_driver):
    driver = make_driver().begin()
    code, before = driver.session.code, driver.tables[0].state
    driver.sleep(DAY)
    assert access.session_for_code(code) is None
    tasks.sweep_timers()
    assert driver.session.status == "put-away"
    assert driver.tables[0].state == before
