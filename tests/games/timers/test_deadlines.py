import pytest
from django.utils import timezone

from classrooms.models import Student
from games import tasks
from games.play import moves
from games.sessions import controls
from games.timers import backlog, deadlines, watchdog


@pytest.fixture
def driver(make_driver):
    driver = make_driver("peas", 2).begin()
    driver.ada, driver.ben = driver.children
    driver.set_hand(driver.ada, "catk")
    return driver


def now_at(driver):
    """The first table's pass, and the seconds left of it."""
    live = driver.tables[0]
    return live.state.pass_number, deadlines.seconds_left(live.game, timezone.now())


def test_celery_ends_a_pass_once_however_early_or_often_it_is_woken(driver):
    game_id = driver.games.get().pk
    driver.wait(30.5, sweep=False)
    tasks.run_game_timers(game_id)
    assert now_at(driver) == (1, 0)
    driver.wait(0.25, sweep=False)
    for _ in range(3):
        tasks.run_game_timers(game_id)
        tasks.sweep_timers()
    assert now_at(driver) == (2, 30)
    assert driver.games.get().events.last().cause == "timer"


def test_a_tap_sent_before_the_buzzer_counts(driver):
    driver.wait(30.7)
    driver.move(driver.ada, type="build", letters="CAT")
    assert driver.attempts(driver.ada).get().finished


@pytest.mark.parametrize("send", ["send", "send_draft"])
def test_a_tap_after_the_grace_is_too_late_even_if_the_worker_is_later(driver, send):
    form = driver.form(driver.ada, type="build", letters="CAT", sequence="1")
    driver.wait(31, sweep=False)
    getattr(driver, send)(driver.ada, form)
    assert now_at(driver) == (2, 30)
    assert not driver.attempts(driver.ada)


@pytest.mark.parametrize(("letters", "score"), [("CAT", 3), ("KAT", 0)])
def test_the_buzzer_takes_the_peas_on_the_pod_but_no_evidence(driver, letters, score):
    driver.draft(driver.ada, type="build", letters=letters)
    driver.wait(31)
    assert not driver.attempts(driver.ada).get().finished
    driver.wait(31)
    driver.end_breaks()
    live, seat = driver.place(driver.ada)
    assert live.state.tallies[0][seat] == score


def test_a_pause_keeps_the_time_left_and_takes_no_moves(driver):
    driver.wait(12)
    driver.do(controls.pause)
    driver.wait(600)
    assert isinstance(driver.move(driver.ada, type="cant-go"), moves.Paused)
    driver.do(controls.add_time)
    driver.do(controls.resume)
    driver.wait(3)
    assert now_at(driver) == (1, 18 + 15 - 3)


def test_computer_players_wait_while_the_class_is_paused(make_driver):
    driver = make_driver("peas", 1).begin()
    driver.do(controls.pause)
    driver.wait(60)
    assert len(driver.tables[0].phase.waiting) == 2
    driver.do(controls.resume)
    driver.wait(3)
    assert len(driver.tables[0].phase.waiting) == 1


def test_more_time_can_go_to_one_table(make_driver):
    driver = make_driver("peas", 8).begin()
    driver.do(controls.add_time, 2)
    driver.wait(31)
    assert [live.state.pass_number for live in driver.tables] == [2, 1]


def test_with_timers_off_only_the_teacher_or_the_children_end_a_pass(driver):
    driver.do(controls.set_timers, "hidden")
    assert now_at(driver) == (1, 30)
    driver.do(controls.set_timers, "off")
    driver.wait(600)
    assert now_at(driver) == (1, None)
    seen = [driver.tables[0].moment]
    for _ in range(2):
        driver.do(controls.end_phases, seen)
    driver.do(controls.set_timers, "shown")
    assert now_at(driver) == (2, 30)


def test_a_child_who_watched_for_40_minutes_still_plays(driver):
    driver.do(controls.set_timers, "off")
    driver.wait(40 * 60)
    driver.move(driver.ada, type="build", letters="CAT")
    assert driver.attempts(driver.ada).count() == 1


def test_one_childs_extra_time_is_their_whole_tables(make_driver):
    driver = make_driver("peas", 8)
    Student.objects.filter(pk=driver.children[0].pk).update(extra_time=True)
    driver.begin()
    assert driver.table(driver.children[0]).game.time_allowed.seconds == 60
    assert sorted(game.time_allowed.seconds for game in driver.games) == [30, 60]


@pytest.mark.parametrize("first_to_wake", ["sweep", "watchdog", "tablet"])
def test_after_the_laptop_slept_the_class_is_paused_with_the_time_it_had(driver, first_to_wake):
    driver.move(driver.ada, type="build", letters="CAT")
    for _ in range(2):
        driver.sleep(6)
        watchdog.heartbeat()
    driver.sleep(120)
    {
        "sweep": tasks.sweep_timers,
        "watchdog": watchdog.heartbeat,
        "tablet": lambda: driver.move(driver.ben, type="cant-go"),
    }[first_to_wake]()

    assert driver.session.paused
    assert now_at(driver) == (1, 18)
    assert driver.attempts(driver.ada).count() == 1
    driver.do(controls.resume)
    assert driver.session.is_running


@pytest.mark.parametrize("first_to_notice", ["watchdog", "tablet"])
def test_a_clock_that_is_put_back_adds_no_time(make_driver, first_to_notice):
    driver = make_driver("peas", 2, minutes=20).begin()
    driver.wait(12)
    driver.sleep(-3600)
    assert not watchdog.timers_are_working()
    if first_to_notice == "watchdog":
        watchdog.heartbeat()
    else:
        driver.move(driver.children[0], type="cant-go")
    assert driver.session.pause_reason == "time-jumped"
    driver.do(controls.resume)
    assert now_at(driver) == (1, 18)
    assert (driver.session.ends_at - timezone.now()).total_seconds() == 20 * 60 - 12


def test_a_clock_that_is_put_a_year_ahead_ends_no_game(driver):
    driver.wait(12)
    driver.sleep(365 * 24 * 3600)
    for _ in range(3):
        watchdog.heartbeat()
        tasks.sweep_timers()
    assert driver.session.is_under_way
    assert now_at(driver) == (1, 18)


def test_a_worker_alone_does_not_keep_a_class_running(make_driver):
    driver = make_driver("octopus", 1, options={"seconds": 5}).begin()
    for _ in range(3):
        driver.sleep(6)
        tasks.sweep_timers()
    assert driver.session.paused


def test_a_tap_that_came_in_time_counts_however_long_it_queued(driver):
    driver.wait(29.9)
    with backlog.track_pending_tap(driver.games.get().pk):
        for _ in range(3):
            backlog.publish_backlog()
            driver.wait(1)
        assert now_at(driver)[0] == 1
        driver.move(driver.ada, type="build", letters="CAT")
    assert driver.attempts(driver.ada).get().finished
    backlog.publish_backlog()
    driver.wait(0.1)
    assert now_at(driver)[0] == 2


def test_a_slow_tap_holds_back_only_its_own_tables_buzzer(make_driver):
    driver = make_driver("peas", 8).begin()
    driver.wait(29.9)
    with backlog.track_pending_tap(driver.tables[0].game.pk):
        for _ in range(10):
            backlog.publish_backlog()
            driver.wait(0.3)
    assert [live.state.pass_number for live in driver.tables] == [1, 2]


def test_a_task_that_is_held_back_queues_itself_again_for_a_while(
    driver, django_capture_on_commit_callbacks
):
    game_id, queued = driver.games.get().pk, []
    driver.wait(29.9)
    with backlog.track_pending_tap(game_id):
        for seconds in (1, 1, 1):
            driver.wait(seconds, sweep=False)
            backlog.publish_backlog()
            with django_capture_on_commit_callbacks() as callbacks:
                tasks.run_game_timers(game_id)
            queued.append(len(callbacks))
    assert (queued, now_at(driver)[0]) == ([1, 1, 0], 1)


def test_a_worker_ends_no_pass_once_the_web_process_has_gone_silent(driver):
    driver.wait(29)
    backlog.publish_backlog()
    driver.wait(5)
    assert now_at(driver)[0] == 1


def test_the_web_process_that_is_furthest_behind_holds_the_buzzer(driver, monkeypatch):
    def publish_as_an_idle_process():
        with monkeypatch.context() as other:
            other.setattr(backlog, "_THIS_PROCESS", "another")
            other.setattr(backlog, "_unanswered", {})
            backlog.publish_backlog()

    driver.wait(29.9)
    publish_as_an_idle_process()
    with backlog.track_pending_tap(driver.games.get().pk):
        for _ in range(10):
            backlog.publish_backlog()
            publish_as_an_idle_process()
            driver.wait(0.3)
        assert now_at(driver)[0] == 1
    for _ in range(4):  # the busy one has died
        publish_as_an_idle_process()
        driver.wait(0.3)
    assert now_at(driver)[0] == 2
