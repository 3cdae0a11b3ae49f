"""A room whose tablets fall silent."""

import pytest
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from classrooms.models import Teacher
from games.access import JoinedTablet
from games.realtime import presence
from games.sessions import controls
from games.timers import deadlines
from games.timers.cut_off import CutOffWatch


def listening_class(make_driver, children=8, **choices):
    driver = make_driver("peas", children, **choices).begin()
    for child in driver.children:
        presence.mark_listening(JoinedTablet(driver.id, driver.participant(child).tablet_id))
    return driver


def watch(driver, seconds, each_second=lambda: None):
    watcher = CutOffWatch()
    for _ in range(seconds):
        driver.wait(1)
        each_second()
        watcher.check()


@pytest.mark.parametrize("page", ["projector", "console"])
def test_a_room_that_is_cut_off_is_paused_with_the_time_it_had_and_told_why(make_driver, page):
    driver, teacher = listening_class(make_driver), Client(headers={"host": "localhost"})
    teacher.force_login(Teacher.objects.get())
    driver.wait(5)
    presence.mark_heard(driver.id)
    watch(driver, 12)
    assert [deadlines.seconds_left(game, timezone.now()) for game in driver.games] == [25, 25]
    assert "no tablet was answering" in teacher.get(reverse(page, args=[driver.id])).text
    driver.do(controls.resume)
    driver.do(controls.pause)
    assert "no tablet was answering" not in teacher.get(reverse(page, args=[driver.id])).text


def test_one_tablet_that_answers_keeps_the_class_going(make_driver):
    driver = listening_class(make_driver)
    watch(driver, 15, lambda: presence.mark_heard(driver.id))
    assert driver.session.is_running


def test_one_sleeping_table_still_gets_its_buzzer(make_driver):
    driver = listening_class(make_driver, 4)
    watch(driver, 31)
    assert driver.tables[0].state.pass_number == 2


def test_with_no_timer_running_silence_costs_nothing_and_pauses_nothing(make_driver):
    driver = listening_class(make_driver, timers="off")
    watch(driver, 15)
    assert driver.session.is_running


def test_a_short_restart_of_the_server_is_not_the_rooms_silence(make_driver):
    driver = listening_class(make_driver)
    driver.wait(9)
    watch(driver, 9)
    assert driver.session.is_running
