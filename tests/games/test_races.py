"""Real threads on PostgreSQL (pytest --postgres). SQLite lets in one writer at a time anyway."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial
from threading import Barrier

import pytest
from django.db import connection
from django.utils import timezone

from classrooms.models import Attempt
from classrooms.privacy.erasure import erase_student
from classrooms.roster import enrollment
from classrooms.word_lists.rulings import rule_on
from games import tasks
from games.models import GameSession
from games.play import moves
from games.sessions import lifecycle
from games.timers import watchdog
from games.transactions import changing
from tests.games.class_session import Lesson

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


def moves_of(lesson):
    jobs = []
    for child in lesson.children:
        lesson.set_hand(child, "cat")
        form = lesson.form(child, type="build", letters="CAT")
        device = lesson.arrival(child).tablet_id
        jobs.append(partial(lesson.do, moves.make_move, device=device, fields=form))
    return jobs


def test_f12_children_who_join_at_once_all_get_a_seat():
    lesson = Lesson(children=10)
    at_once(*(partial(lesson.join, child) for child in lesson.children))
    assert sorted(map(len, lesson.seating.values())) == [3, 3, 4]


def test_f3_answers_sent_twice_on_the_buzzer_are_each_stored_once(caplog):
    lesson = Lesson(children=6).begin()
    lesson.games.update(deadline=timezone.now())
    at_once(*moves_of(lesson) * 2, tasks.sweep, watchdog.stamp)
    assert [lesson.attempts(child).count() for child in lesson.children] == [1] * 6
    assert [live.state.pass_number for live in lesson.tables] == [2, 2]
    assert lesson.replays()
    assert not caplog.records


def test_wake_ups_at_once_end_a_pass_once():
    lesson = Lesson().begin()
    lesson.games.update(deadline=timezone.now() - timedelta(seconds=1))
    at_once(*[tasks.sweep] * 4)
    assert lesson.tables[0].state.pass_number == 2


def test_changes_to_the_class_in_mid_pass_wait_their_turn_without_deadlock(caplog):
    lesson = Lesson(children=4).begin()
    ada, ben, *_ = lesson.children
    at_once(
        *moves_of(lesson),
        partial(erase_student, ada),
        partial(enrollment.mark_absent, ben, absent=True),
        partial(rule_on, classroom=lesson.classroom, text="kat", accepted=True),
    )
    assert Attempt.objects.exclude(student=ben).count() == 2
    assert lesson.replays()
    assert not caplog.records


def test_taking_out_and_opening_at_once_leave_one_open_session():
    lesson = Lesson().begin()
    lesson.do(lifecycle.put_away)
    again = partial(lifecycle.open_again, lesson.session, timezone.now())
    at_once(again, partial(lesson.do, lifecycle.take_out), again)
    assert lifecycle.open_sessions(lesson.classroom).count() == 1


def test_a_change_never_writes_an_old_stamp_over_a_new_one():
    lesson = Lesson().begin()
    GameSession.objects.update(stamped_at=timezone.now() - timedelta(seconds=5))

    def change_by_itself():
        with changing(lesson.id, by_itself=True) as change:
            change.touch()

    at_once(change_by_itself, watchdog.stamp, change_by_itself)
    assert lesson.session.stamped_at == timezone.now()
