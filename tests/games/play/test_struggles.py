"""What the teacher's console is told."""

import socket

from django.db import connection
from django.test.utils import CaptureQueriesContext

from classrooms.word_lists.rulings import rule_on
from games.access import JoinedTablet
from games.play import struggles
from games.realtime import presence
from games.timers import watchdog


def test_a_child_who_is_wrong_three_times_running_is_pointed_out_until_they_are_right(lesson_of):
    lesson = lesson_of("peas", 2, options={"checking": "coach"}).begin()
    ada = lesson.children[0]
    lesson.set_hand(ada, "catk")
    for letters in ("KAT", "TAK", "KTA"):
        assert struggles.struggles(lesson.session) == {}
        lesson.move(ada, type="build", letters=letters)
    assert struggles.struggles(lesson.session) == {ada.pk: "Wrong 3 times in a row"}
    assert struggles.just_refused(lesson.session) == ["kta", "tak", "kat"]

    rule_on(classroom=lesson.classroom, text="tak", accepted=False)
    lesson.move(ada, type="build", letters="CAT")
    rule_on(classroom=lesson.classroom, text="kta", accepted=True)
    assert struggles.struggles(lesson.session) == {}
    assert struggles.just_refused(lesson.session) == ["kat"]


def test_running_out_of_time_and_i_cant_go_both_count_as_stuck(lesson_of):
    lesson = lesson_of("peas", 2, least_seats=4).begin()
    for _ in range(3):
        lesson.move(lesson.children[0], type="cant-go")
        lesson.wait(31)
    expected = {child.pk: "Stuck 3 times in a row" for child in lesson.children}
    assert struggles.struggles(lesson.session) == expected


def test_a_turn_that_passes_with_no_word_is_no_struggle_but_timing_out_is(lesson_of):
    lesson = lesson_of("octopus", 2).begin()
    while (live := lesson.tables[0]).phase.round.played < 8:
        lesson.play_at(live)
        assert struggles.struggles(lesson.session) == {}
    for _ in range(6):
        lesson.wait(61)
    assert len(struggles.struggles(lesson.session)) == 2


def test_finding_who_struggles_takes_three_queries_in_any_class(lesson_of):
    session = lesson_of("peas", 20).begin().session
    with CaptureQueriesContext(connection) as queries:
        struggles.struggles(session)
    assert len(queries) == 3


def test_a_tablet_is_connected_while_it_is_heard_from(lesson_of):
    lesson = lesson_of()
    here = [JoinedTablet(lesson.id, 7), JoinedTablet(lesson.id, 8)]
    presence.note(here[0], JoinedTablet(lesson.id + 1, 8))
    assert presence.connected(here) == {7}
    lesson.sleep(presence.SECONDS_REMEMBERED + 1)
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
        presence.note(JoinedTablet(1, 7))
        assert presence.connected([JoinedTablet(1, 7), JoinedTablet(1, 8)]) == {7}
        assert not watchdog.timers_are_working()
