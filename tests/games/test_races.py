"""Real threads on PostgreSQL (pytest --postgres). SQLite lets in one writer at a time anyway."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from threading import Barrier, Event

import pytest
from django.db import connection
from django.utils import timezone

from classrooms.models import Attempt
from classrooms.privacy.erasure import erase_student
from classrooms.roster import enrollment
from classrooms.word_lists.rulings import rule_on
from games import tasks
from games.models import GameSession
from games.play import draft_forms
from games.seating import during_game
from games.sessions import controls, lifecycle, solo
from games.timers import watchdog
from games.transactions import edit_session, edit_table
from tests.games.driver import SessionDriver, make_class, send_move
from tests.games.views.browsers import stranger

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*jobs):
    """On SQLite, whose test database cannot be shared by threads, they run in turn."""
    if connection.vendor == "sqlite":
        return [job() for job in jobs]
    gate = Barrier(len(jobs))

    def run(job):
        try:
            gate.wait()
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


@pytest.fixture(autouse=True)
def _still_clock(time_machine):
    time_machine.move_to(timezone.now(), tick=False)


def moves_of(driver):
    jobs = []
    for child in driver.children:
        driver.set_hand(child, "cat")
        form = driver.form(child, type="build", letters="CAT")
        at = driver.participant(child)
        jobs.append(partial(send_move, at.table_id, at.tablet_id, form))
    return jobs


def test_children_who_join_at_once_all_get_a_seat():
    driver = SessionDriver(children=10)
    at_once(*(partial(driver.join, child) for child in driver.children))
    assert sorted(map(len, driver.seating.values())) == [3, 3, 4]


def test_answers_sent_twice_on_the_buzzer_are_each_stored_once(caplog):
    driver = SessionDriver(children=6).begin()
    driver.games.update(deadline=timezone.now())
    at_once(*moves_of(driver) * 2, tasks.sweep_timers, watchdog.heartbeat)
    assert [driver.attempts(child).count() for child in driver.children] == [1] * 6
    assert [live.state.pass_number for live in driver.tables] == [2, 2]
    assert driver.replays()
    assert not caplog.records


def test_timer_tasks_at_once_end_a_pass_once():
    driver = SessionDriver().begin()
    driver.games.update(deadline=timezone.now() - timedelta(seconds=1))
    at_once(*[tasks.sweep_timers] * 4)
    assert driver.tables[0].state.pass_number == 2


def test_changes_to_the_class_in_mid_pass_wait_their_turn_without_deadlock(caplog):
    driver = SessionDriver(children=4).begin()
    ada, ben, *_ = driver.children
    at_once(
        *moves_of(driver),
        partial(erase_student, ada),
        partial(enrollment.mark_absent, ben, absent=True),
        partial(rule_on, classroom=driver.classroom, text="kat", accepted=True),
    )
    assert Attempt.objects.exclude(student=ben).count() == 2
    assert driver.replays()
    assert not caplog.records


def drafts_of(driver):
    return [
        partial(
            draft_forms.submit_draft,
            driver.id,
            tablet_hash=driver.participant(child).tablet.token_hash,
            fields=driver.form(child, type="build", letters="C", sequence="1"),
        )
        for child in driver.children
    ]


def test_drafts_and_a_move_at_one_table_do_not_overwrite_each_other():
    driver = SessionDriver(children=4).begin()
    move = moves_of(driver)[0]
    at_once(move, *drafts_of(driver)[1:] * 2)
    assert len(driver.drafts) == 3
    assert driver.attempts(driver.children[0]).count() == 1


def test_moves_that_meet_a_pause_restart_no_timer(caplog):
    driver = SessionDriver(children=8).begin()
    at_once(*moves_of(driver), *drafts_of(driver), partial(driver.do, controls.pause))
    assert driver.session.paused
    assert not driver.games.exclude(deadline=None)
    assert driver.replays()
    assert not caplog.records


def test_tables_that_finish_at_once_end_the_session(caplog):
    driver = SessionDriver(
        "check", children=4, options={"words": ("cat",), "recorded": True}
    ).begin()
    forms = {child: driver.form(child, type="spell", letters="cat") for child in driver.children}
    at_once(*(partial(driver.send, *each) for each in forms.items()))
    assert driver.session.status == GameSession.Status.ENDED
    assert not caplog.records


def test_a_move_waits_for_no_other_table():
    driver = SessionDriver(children=8).begin()
    child = driver.children[0]
    other = next(live.table.pk for live in driver.tables if live.table != driver.table(child).table)
    move, locked, moved = moves_of(driver)[0], Event(), Event()

    def hold_the_other_table():
        with edit_table(other):
            locked.set()
            return connection.vendor == "sqlite" or moved.wait(10)

    def move_meanwhile():
        locked.wait(10)
        move()
        moved.set()

    assert at_once(hold_the_other_table, move_meanwhile)[0]
    assert driver.attempts(child).count() == 1


def test_reopening_and_opening_at_once_leave_one_open_session():
    driver = SessionDriver().begin()
    driver.do(lifecycle.suspend)
    again = partial(lifecycle.repeat_session, driver.session, timezone.now())
    at_once(again, partial(driver.do, lifecycle.reopen), again)
    assert lifecycle.open_sessions(driver.classroom).count() == 1


def test_a_change_never_writes_an_old_heartbeat_over_a_new_one():
    driver = SessionDriver().begin()
    GameSession.objects.update(stamped_at=timezone.now() - timedelta(seconds=5))

    def change_by_itself():
        with edit_session(driver.id, automatic=True) as change:
            change.mark_changed()

    at_once(change_by_itself, watchdog.heartbeat, change_by_itself)
    assert driver.session.stamped_at == timezone.now()


def test_groups_that_are_opened_for_at_once_get_one_session_each():
    classroom = make_class(2)
    groups = [None, classroom.groups.get(), classroom.groups.create(name="Willow")]
    at_once(*(partial(SessionDriver, classroom=classroom, group=group) for group in groups * 2))
    names = lifecycle.open_sessions(classroom).values_list("group_name", flat=True)
    assert sorted(names) == ["", "Maple", "Willow"]


def test_a_name_picked_on_several_tablets_as_a_check_opens_is_in_one_session():
    driver = SessionDriver(children=2)
    classroom, child = driver.classroom, driver.children[0]
    classroom.groups.create(name="Willow")
    solo.open_solo(classroom, timezone.now())
    path = f"/class/{classroom.bookmark}/{child.pk}/"
    taps = [partial(stranger().post, path) for _ in range(4)]
    open_for_group = partial(SessionDriver, classroom=classroom, group=classroom.groups.first())
    at_once(*taps[:2], open_for_group, *taps[2:])
    assert child.participants.exclude(tablet=None).count() == 1
    assert child.join_requests.count() == 1


def test_sweeps_at_once_begin_one_new_day(time_machine, caplog):
    classroom = make_class(1)
    during_game.new_table(solo.open_solo(classroom, timezone.now()))
    time_machine.shift(timedelta(days=1))
    at_once(*[tasks.sweep_timers] * 3, partial(solo.open_solo, classroom, timezone.now()))
    assert sorted(classroom.sessions.values_list("status", flat=True)) == ["ended", "playing"]
    assert not caplog.records
