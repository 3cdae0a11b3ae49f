import logging
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from classrooms.models import Report
from classrooms.tasks import build_pending_reports
from config import locks
from config.backups import automatic
from config.ops.models import FailedTask, Heartbeat
from config.status import failures
from games.models import Game, GameEvent
from games.tasks import rebuild_snapshot
from games.timers import expiry
from tests.config.databases import NEWEST, problems, status


@pytest.fixture
def running(laptop, time_machine, monkeypatch):
    time_machine.move_to(timezone.now() + timedelta(days=2), tick=False)
    monkeypatch.setattr(failures, "_unsaved", {})
    for part in ("timers", "reports", "beat"):
        Heartbeat.objects.create(part=part, seen_at=ago(0), worked_at=ago(0))
    with locks.data_lock():
        yield


def ago(seconds):
    return timezone.now() - timedelta(seconds=seconds)


def ring(*milliseconds, at):
    for late in milliseconds:
        event = GameEvent.objects.filter(late=None).first()
        event.late, event.at = timedelta(milliseconds=late), at
        event.save()


def test_lateness_is_in_milliseconds_since_a_moment_with_the_least_first(running):
    ring(900, at=ago(61))
    ring(30, 2.5, 11, at=ago(60))
    assert expiry.lateness_since(ago(60)) == [2.5, 11, 30]


def test_a_percentile_is_one_of_the_figures():
    figures = list(range(1, 201))
    assert [expiry.percentile(figures, each) for each in (50, 99, 100)] == [100, 198, 200]
    assert expiry.percentile([7], 1) == 7
    assert expiry.percentile([], 99) is None


def test_a_healthy_site_says_so_with_its_figures(running):
    ring(5, 10, 40, at=ago(60))
    ring(9000, at=ago(7200))
    code, text = status()
    assert code == 0
    assert "last hour  3 rang: median 10 ms, p99 40 ms, worst 40 ms" in text
    assert "last day   4 rang: median 10 ms, p99 9000 ms, worst 9000 ms" in text
    assert str(NEWEST) in text  # the backup that it was restored from
    assert text.endswith("All is well.\n")


def test_each_thing_that_is_wrong_is_named(running, laptop):
    Heartbeat.objects.filter(part="beat").update(seen_at=ago(11))
    Heartbeat.objects.filter(part="timers").update(worked_at=ago(31))
    Game.objects.filter(pk=2).update(deadline=ago(6))
    ring(2500, at=ago(60))
    Report.objects.filter(pk=1).update(failures=3)
    automatic.record_failure(laptop, OSError(28, "No space left on device"))
    assert problems() == [
        "The timers worker is alive, but is finishing no tasks.",
        "Beat is not running.",
        "Timers that are overdue: 1.",
        "Timers rang 2.5 s late in the last hour.",
        "Reports that could not be made: 1.",
        "The last backup failed: No space left on device.",
    ]
    assert status()[1].count("Problem: ") == 6


def test_a_failed_task_is_a_problem_for_an_hour_and_listed_for_a_week(running, time_machine):
    for _ in range(3):
        assert rebuild_snapshot.apply(["Zoë"]).failed()
        failures.save()
    assert problems() == ["games.tasks.rebuild_snapshot failed in the last hour."]
    assert FailedTask.objects.get().times == 3
    assert "Zoë" not in status()[1] + str(list(FailedTask.objects.values()))

    time_machine.shift(timedelta(hours=2))
    assert "games.tasks.rebuild_snapshot: 3 from" in status()[1]
    assert not any("games.tasks.rebuild_snapshot" in problem for problem in problems())
    time_machine.shift(timedelta(days=7))
    assert "games.tasks.rebuild_snapshot" not in status()[1]


def test_an_error_that_a_task_only_logs_is_a_failure_too(running, monkeypatch):
    monkeypatch.setattr(logging.getLogger("classrooms"), "handlers", [failures.TaskErrorHandler()])
    monkeypatch.setattr("classrooms.reports.services.measure", lambda rows, **_: 1 / 0)
    Report.objects.filter(pk=1).update(pending_since=ago(0))
    assert build_pending_reports.apply().successful()
    failures.save()
    assert problems() == ["classrooms.tasks.build_pending_reports failed in the last hour."]


def test_a_failure_waits_until_the_database_can_take_it(running):
    failures.record_failure("games.tasks.sweep_timers")
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA query_only=ON")
        with pytest.raises(OperationalError):
            failures.save()
        cursor.execute("PRAGMA query_only=OFF")
    failures.save()
    assert FailedTask.objects.get().times == 1
