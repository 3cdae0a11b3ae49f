from datetime import timedelta

import pytest
from django.utils import timezone

from classrooms.exceptions import Refused
from games.play import moves
from games.sessions import controls, lifecycle
from tests.games.timers.timed_table import seconds_after_the_bell


def is_last(lesson):
    return lesson.tables[0].phase.round.is_last


def let_phases_last(lesson, seconds, count):
    for _ in range(count):
        lesson.wait(seconds, sweep=False)
        lesson.end_moments()


def test_the_bell_is_counted_from_the_start(lesson_of):
    lesson = lesson_of(minutes=5)
    lesson.do(controls.set_bell, 20)
    lesson.wait(300)
    assert lesson.begin().session.ends_at == timezone.now() + timedelta(minutes=20)
    lesson.do(controls.set_bell, None)
    assert lesson.session.ends_at is None


@pytest.mark.parametrize("minutes", [0, -1, 181, 10**30])
def test_an_impossible_bell_is_refused(lesson_of, minutes):
    with pytest.raises(Refused, match="1 to 180"):
        lesson_of().begin().do(controls.set_bell, minutes)


@pytest.mark.parametrize("timers", ["shown", "off"])
@pytest.mark.parametrize("game", ["peas", "octopus"])
def test_a_table_finishes_near_the_bell_with_equal_turns(lesson_of, game, timers):
    options = {"seconds": 60, "rounds": 4} if game == "peas" else {}
    lesson = lesson_of(game, options=options, timers=timers, minutes=7).begin()
    assert -240 < seconds_after_the_bell(lesson, seed=2) < 30
    final = lesson.tables[0].phase.round
    assert final.is_last
    assert final.left <= 1
    assert lesson.replays()


def test_the_last_round_is_announced_as_it_begins(lesson_of):
    lesson = lesson_of("octopus", 4, minutes=5).begin()
    let_phases_last(lesson, 20, 7)
    assert not is_last(lesson)
    let_phases_last(lesson, 20, 1)
    assert is_last(lesson)
    let_phases_last(lesson, 20, 4)
    assert lesson.session.status == "ended"


def test_a_quick_table_is_not_stopped_by_what_its_timer_would_allow(lesson_of):
    lesson = lesson_of("octopus", 4, options={"seconds": 120}, minutes=5).begin()
    let_phases_last(lesson, 10, 16)
    assert not is_last(lesson)


def test_neither_a_slow_first_turn_nor_a_pause_is_taken_for_the_tables_pace(lesson_of):
    lesson = lesson_of("octopus", 4, timers="off", minutes=25).begin()
    let_phases_last(lesson, 240, 1)
    lesson.do(controls.pause)
    lesson.wait(480)
    lesson.do(controls.resume)
    let_phases_last(lesson, 10, 5)
    assert not is_last(lesson)


def test_no_round_begins_after_a_tally_that_was_talked_over_until_the_bell(lesson_of):
    lesson = lesson_of("peas", 2, minutes=10).begin()
    let_phases_last(lesson, 20, 2)
    assert not is_last(lesson)
    let_phases_last(lesson, 530, 1)
    assert lesson.session.status == "ended"


def test_a_bell_set_with_a_minute_left_calls_the_last_round_at_once(lesson_of):
    lesson = lesson_of("peas", 4).begin()
    lesson.do(controls.set_bell, 1)
    assert is_last(lesson)


def test_no_table_plays_again_when_no_round_would_fit(lesson_of):
    lesson = lesson_of("peas", 4 + 2, options={"rounds": 1}, timers="off", minutes=5).begin()
    for _ in range(4):
        lesson.wait(30)
        lesson.do(controls.end_moments, [lesson.tables[0].moment])
    assert lifecycle.may_play_again(lesson.session)
    lesson.wait(75)
    assert not lifecycle.may_play_again(lesson.session)
    lesson.do(moves.play_again, device=lesson.tables[0].players[0].device)
    assert lesson.games.count() == 2
