import pytest
from django.utils import timezone

from classrooms.models import Student
from games import tasks
from games.play import moves
from games.sessions import controls
from games.timers import backlog, deadlines, watchdog


@pytest.fixture
def lesson(lesson_of):
    lesson = lesson_of("peas", 2).begin()
    lesson.ada, lesson.ben = lesson.children
    lesson.set_hand(lesson.ada, "catk")
    return lesson


def now_at(lesson):
    """The first table's pass, and the seconds left of it."""
    live = lesson.tables[0]
    return live.state.pass_number, deadlines.seconds_left(live.game, timezone.now())


def test_celery_ends_a_pass_once_however_early_or_often_it_is_woken(lesson):
    game_id = lesson.games.get().pk
    lesson.wait(30.5, sweep=False)
    tasks.wake(game_id)
    assert now_at(lesson) == (1, 0)
    lesson.wait(0.25, sweep=False)
    for _ in range(3):
        tasks.wake(game_id)
        tasks.sweep()
    assert now_at(lesson) == (2, 30)
    assert lesson.games.get().events.last().cause == "timer"


def test_f3_a_tap_sent_before_the_buzzer_counts(lesson):
    lesson.wait(30.7)
    lesson.move(lesson.ada, type="build", letters="CAT")
    assert lesson.attempts(lesson.ada).get().finished


@pytest.mark.parametrize("service", [moves.make_move, moves.save_draft])
def test_a_tap_after_the_grace_is_too_late_even_if_the_worker_is_later(lesson, service):
    form = lesson.form(lesson.ada, type="build", letters="CAT", sequence="1")
    lesson.wait(31, sweep=False)
    lesson.send(lesson.ada, form, service)
    assert now_at(lesson) == (2, 30)
    assert not lesson.attempts(lesson.ada)


@pytest.mark.parametrize(("letters", "score"), [("CAT", 3), ("KAT", 0)])
def test_p18_the_buzzer_takes_the_peas_on_the_pod_but_no_evidence(lesson, letters, score):
    lesson.draft(lesson.ada, type="build", letters=letters)
    lesson.wait(31)
    assert not lesson.attempts(lesson.ada).get().finished
    lesson.wait(31)
    lesson.end_breaks()
    live, seat = lesson.place(lesson.ada)
    assert live.state.tallies[0][seat] == score


def test_a_pause_keeps_the_time_left_and_takes_no_moves(lesson):
    lesson.wait(12)
    lesson.do(controls.pause)
    lesson.wait(600)
    assert isinstance(lesson.move(lesson.ada, type="cant-go"), moves.Paused)
    lesson.do(controls.add_time)
    lesson.do(controls.resume)
    lesson.wait(3)
    assert now_at(lesson) == (1, 18 + 15 - 3)


def test_computer_players_wait_while_the_class_is_paused(lesson_of):
    lesson = lesson_of("peas", 1).begin()
    lesson.do(controls.pause)
    lesson.wait(60)
    assert len(lesson.tables[0].phase.waiting) == 2
    lesson.do(controls.resume)
    lesson.wait(3)
    assert len(lesson.tables[0].phase.waiting) == 1


def test_more_time_can_go_to_one_table(lesson_of):
    lesson = lesson_of("peas", 8).begin()
    lesson.do(controls.add_time, 2)
    lesson.wait(31)
    assert [live.state.pass_number for live in lesson.tables] == [2, 1]


def test_f8_with_timers_off_only_the_teacher_or_the_children_end_a_pass(lesson):
    lesson.do(controls.set_timers, "hidden")
    assert now_at(lesson) == (1, 30)
    lesson.do(controls.set_timers, "off")
    lesson.wait(600)
    assert now_at(lesson) == (1, None)
    seen = [lesson.tables[0].moment]
    for _ in range(2):
        lesson.do(controls.end_moments, seen)
    lesson.do(controls.set_timers, "shown")
    assert now_at(lesson) == (2, 30)


def test_f14_a_child_who_watched_for_40_minutes_still_plays(lesson):
    lesson.do(controls.set_timers, "off")
    lesson.wait(40 * 60)
    lesson.move(lesson.ada, type="build", letters="CAT")
    assert lesson.attempts(lesson.ada).count() == 1


def test_one_childs_extra_time_is_their_whole_tables(lesson_of):
    lesson = lesson_of("peas", 8)
    Student.objects.filter(pk=lesson.children[0].pk).update(extra_time=True)
    lesson.begin()
    assert lesson.table(lesson.children[0]).game.time_allowed.seconds == 60
    assert sorted(game.time_allowed.seconds for game in lesson.games) == [30, 60]


def test_each_child_on_a_shared_tablet_has_a_whole_pass(lesson_of):
    lesson = lesson_of("peas", 2)
    lesson.join(lesson.children[1], lesson.join(lesson.children[0]), sharing=True)
    lesson.start().wait(36)
    assert (now_at(lesson), lesson.tables[0].phase.waiting) == ((1, 35), (1,))
    lesson.wait(36)
    assert now_at(lesson) == (2, 35)


@pytest.mark.parametrize("first_to_wake", ["sweep", "watch", "tablet"])
def test_f27_after_the_laptop_slept_the_class_is_paused_with_the_time_it_had(lesson, first_to_wake):
    lesson.move(lesson.ada, type="build", letters="CAT")
    for _ in range(2):
        lesson.sleep(6)
        watchdog.stamp()
    lesson.sleep(120)
    {
        "sweep": tasks.sweep,
        "watch": watchdog.stamp,
        "tablet": lambda: lesson.move(lesson.ben, type="cant-go"),
    }[first_to_wake]()

    assert lesson.session.paused
    assert now_at(lesson) == (1, 18)
    assert lesson.attempts(lesson.ada).count() == 1
    lesson.do(controls.resume)
    assert lesson.session.is_running


def test_a_worker_alone_does_not_keep_a_class_running(lesson_of):
    lesson = lesson_of("octopus", 1, options={"seconds": 5}).begin()
    for _ in range(3):
        lesson.sleep(6)
        tasks.sweep()
    assert lesson.session.paused


def test_f3_a_tap_that_came_in_time_counts_however_long_it_queued(lesson):
    lesson.wait(29.9)
    with backlog.tap_waiting():
        for _ in range(3):
            backlog.pulse()
            lesson.wait(1)
        assert now_at(lesson)[0] == 1
        lesson.move(lesson.ada, type="build", letters="CAT")
    assert lesson.attempts(lesson.ada).get().finished
    backlog.pulse()
    lesson.wait(0.1)
    assert now_at(lesson)[0] == 2


def test_f27_a_worker_ends_no_pass_once_the_web_process_has_gone_silent(lesson):
    lesson.wait(29)
    backlog.pulse()
    lesson.wait(5)
    assert now_at(lesson)[0] == 1


def test_the_web_process_that_is_furthest_behind_holds_the_buzzer(lesson, monkeypatch):
    def pulse_of_an_idle_process():
        with monkeypatch.context() as other:
            other.setattr(backlog, "_THIS_PROCESS", "another")
            other.setattr(backlog, "_waiting_since", {})
            backlog.pulse()

    lesson.wait(29.9)
    pulse_of_an_idle_process()
    with backlog.tap_waiting():
        for _ in range(10):
            backlog.pulse()
            pulse_of_an_idle_process()
            lesson.wait(0.3)
        assert now_at(lesson)[0] == 1
    for _ in range(4):  # the busy one has died
        pulse_of_an_idle_process()
        lesson.wait(0.3)
    assert now_at(lesson)[0] == 2
