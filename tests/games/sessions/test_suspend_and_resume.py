from datetime import timedelta

import pytest
from django.utils import timezone

from classrooms.exceptions import Refused
from classrooms.roster import enrollment
from games import access, tasks
from games.play.tables import load_table_at
from games.sessions import controls, lifecycle, lobby

HOUR, DAY = 3600, 24 * 3600


@pytest.fixture
def lesson(lesson_of):
    """Ada has made a word, and the class has stopped for the day. Cleo was not there."""
    lesson = lesson_of("peas", 3, minutes=30)
    lesson.ada, lesson.ben, lesson.cleo = lesson.children
    lesson.begin([lesson.ada, lesson.ben])
    lesson.set_hand(lesson.ada, "catbh")
    lesson.move(lesson.ada, type="build", letters="CAT")
    lesson.wait(25)
    lesson.old_code, lesson.old_tablet = lesson.session.code, lesson.arrival(lesson.ada).tablet
    lesson.do(lifecycle.put_away)
    return lesson


def test_putting_away_stops_the_clocks_frees_the_tablets_and_makes_the_reports(lesson):
    before = lesson.tables[0].state
    lesson.wait(DAY)
    lesson.do(controls.resume)
    lesson.end_moments()
    assert (lesson.session.status, lesson.tables[0].state) == ("put-away", before)
    assert access.session_for_code(lesson.old_code) is None
    assert not lesson.session.arrivals.exclude(tablet=None)
    assert lesson.report(lesson.ada).spelling.counted_right == 1


def test_another_day_children_get_their_own_seats_even_after_newcomers(lesson):
    before, seats = lesson.tables[0].state, [lesson.place(lesson.ada), lesson.place(lesson.ben)]
    lesson.wait(DAY)
    lesson.do(lifecycle.take_out)
    session = lesson.session
    assert (session.status, session.paused, session.gathering) == ("playing", True, True)
    assert access.session_for_code(session.code) == session
    assert load_table_at(lesson.session, lesson.old_tablet.pk) is None  # F13

    lesson.join(lesson.cleo, lesson.old_tablet)
    lesson.join(lesson.ada)
    lesson.do(controls.resume)

    live = lesson.table(lesson.ada)
    assert (live.state, lesson.place(lesson.ada)[1]) == (before, seats[0][1])
    assert live.players[seats[1][1]].is_computer
    assert live.game.deadline == timezone.now() + timedelta(seconds=30)
    assert lesson.session.ends_at == timezone.now() + timedelta(minutes=30)
    assert not lesson.session.gathering

    lesson.join(lesson.ben)
    assert lesson.table(lesson.ada).players[seats[1][1]].student == lesson.ben
    lesson.play_to_the_end()
    assert lesson.session.status == "ended"
    assert lesson.replays()


def test_a_child_who_was_absent_on_a_day_between_still_has_their_seat(lesson):
    seat = lesson.place(lesson.ada)[1]
    enrollment.mark_absent(lesson.ada, absent=True)
    lesson.wait(DAY)
    lesson.do(lifecycle.take_out)
    lesson.join(lesson.cleo)
    lesson.join(lesson.ada)
    assert lesson.tables[0].players[seat].student == lesson.ada


def test_a_table_with_nobody_present_stands_still_and_holds_nobody_up(lesson):
    before = lesson.tables[0].state
    lesson.do(lifecycle.take_out)
    with pytest.raises(Refused, match="Nobody"):
        lesson.do(controls.resume)
    lesson.join(lesson.cleo)
    lesson.do(controls.resume)
    lesson.wait(120)
    assert lesson.tables[0].state == before
    lesson.play_table(2)
    assert lesson.session.status == "ended"


def test_children_whose_table_had_finished_get_a_new_game(lesson_of):
    lesson = lesson_of("peas", 6, options={"rounds": 1}).begin()
    lesson.play_table(1)
    lesson.do(lifecycle.put_away)
    lesson.do(lifecycle.take_out)
    for child in lesson.seating[1]:
        lesson.join(child)
    lesson.do(controls.resume)
    assert lesson.tables[0].game.finished_at is None
    lesson.play_table(1)
    assert lesson.session.status == "ended"


def test_a_wrong_name_today_moves_none_of_yesterdays_words(lesson):
    lesson.wait(DAY)
    lesson.do(lifecycle.take_out)
    lesson.join(lesson.ada)
    lesson.do(lobby.correct_name, lesson.arrival(lesson.ada), lesson.cleo)
    assert lesson.attempts(lesson.ada).count() == 1


def test_teams_go_on_another_day_with_no_code(lesson_of):
    lesson = lesson_of("octopus", mode="teams").start()
    for service in (lifecycle.put_away, lifecycle.take_out, controls.resume):
        lesson.do(service)
    assert (lesson.session.is_running, lesson.session.code) == (True, "")
    assert lesson.play_at(lesson.tables[0])


def test_a_new_session_leaves_a_put_away_one_alone_and_makes_way_for_it(lesson, lesson_of):
    newer = lesson_of(classroom=lesson.classroom)
    assert lesson.session.status == "put-away"
    lesson.do(lifecycle.take_out)
    assert list(lifecycle.open_sessions(lesson.classroom)) == [lesson.session]
    assert newer.session.status == "ended"


def test_a_put_away_session_can_be_ended_and_after_30_days_ends_by_itself(lesson):
    lesson.wait(29 * DAY)
    assert lesson.session.status == "put-away"
    lesson.wait(DAY)
    assert lesson.session.status == "ended"
    assert max(lesson.rules.scores(lesson.tables[0].state)) == 3


@pytest.mark.parametrize(
    ("steps", "becomes"),
    [([], "ended"), ([lifecycle.start], "ended"), ([lifecycle.start, controls.pause], "put-away")],
)
def test_a_session_that_nobody_touches_for_two_hours_is_closed(lesson_of, steps, becomes):
    lesson = lesson_of("octopus", 1)
    lesson.wait(HOUR)
    lesson.join(lesson.children[0])
    for service in steps:
        lesson.do(service)
    for seconds in (HOUR, HOUR - 1):
        lesson.wait(seconds)
    assert lesson.session.code
    lesson.wait(1)
    assert (lesson.session.status, lesson.session.code) == (becomes, "")
    assert lesson.arrival(lesson.children[0]).tablet is None
    assert (lesson.report(lesson.children[0]) is not None) == bool(steps)


def test_a_laptop_shut_in_mid_lesson_has_no_live_code_the_next_day(lesson_of):
    lesson = lesson_of().begin()
    code, before = lesson.session.code, lesson.tables[0].state
    lesson.sleep(DAY)
    assert access.session_for_code(code) is None
    tasks.sweep()
    assert (lesson.session.status, lesson.tables[0].state) == ("put-away", before)
