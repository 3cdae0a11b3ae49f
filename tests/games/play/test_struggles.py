"""What the teacher's console shows: who is struggling, and which tablets are connected."""

import socket

from django.db import connection
from django.test.utils import CaptureQueriesContext

from classrooms.word_lists.rulings import rule_on
from games.access import JoinedTablet
from games.play import struggles
from games.realtime import presence
from games.timers import watchdog


def test_a_child_who_is_wrong_three_times_running_is_pointed_out_until_they_are_right(make_driver):
    driver = make_driver("peas", 2, options={"checking": "coach"}).begin()
    ada = driver.children[0]
    driver.set_hand(ada, "catk")
    for letters in ("KAT", "TAK", "KTA"):
        assert struggles.struggling_students(driver.tables) == {}
        driver.move(ada, type="build", letters=letters)
    assert struggles.struggling_students(driver.tables) == {ada.pk: "Wrong 3 times in a row"}
    assert struggles.recently_refused_words(driver.session) == ["kta", "tak", "kat"]

    rule_on(classroom=driver.classroom, text="tak", accepted=False)
    driver.move(ada, type="build", letters="CAT")
    rule_on(classroom=driver.classroom, text="kta", accepted=True)
    assert struggles.struggling_students(driver.tables) == {}
    assert struggles.recently_refused_words(driver.session) == ["kat"]


def test_running_out_of_time_and_i_cant_go_both_count_as_stuck(make_driver):
    driver = make_driver("peas", 2, least_seats=4).begin()
    for _ in range(3):
        driver.move(driver.children[0], type="cant-go")
        driver.wait(31)
    expected = {child.pk: "Stuck 3 times in a row" for child in driver.children}
    assert struggles.struggling_students(driver.tables) == expected


def test_a_turn_that_passes_with_no_word_is_no_struggle_but_timing_out_is(make_driver):
    driver = make_driver("octopus", 2).begin()
    while (live := driver.tables[0]).phase.round.played < 8:
        driver.play_at(live)
        assert struggles.struggling_students(driver.tables) == {}
    for _ in range(6):
        driver.wait(61)
    assert len(struggles.struggling_students(driver.tables)) == 2


def test_finding_who_struggles_takes_no_query_of_its_own(make_driver):
    tables = make_driver("peas", 20).begin().tables
    with CaptureQueriesContext(connection) as queries:
        struggles.struggling_students(tables)
    assert len(queries) == 0


def test_a_tablet_is_connected_while_it_is_heard_from(make_driver):
    driver = make_driver()
    here = [JoinedTablet(driver.id, 7), JoinedTablet(driver.id, 8)]
    presence.mark_connected(here[0], JoinedTablet(driver.id + 1, 8))
    assert presence.connected(here) == {7}
    driver.sleep(presence.TIMEOUT_SECONDS + 1)
    assert presence.connected(here) == set()


def test_when_redis_is_away_this_process_still_knows_who_is_connected(settings):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.CACHES = {
            "default": {
                "BACKEND": "config.backends.cache.RedisOrMemory",
                "LOCATION": f"redis://127.0.0.1:{deaf.getsockname()[1]}",
            }
        }
        presence.mark_connected(JoinedTablet(1, 7))
        assert presence.connected([JoinedTablet(1, 7), JoinedTablet(1, 8)]) == {7}
        assert not watchdog.timers_are_working()
