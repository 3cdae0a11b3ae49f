"""A laptop's own backups."""

import threading
from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from classrooms.models import Student
from config.backups import automatic, create, folder
from config.backups.folder import Kind
from config.celery import app
from config.ops.models import LastBackup
from config.ops.tasks import back_up, delete_expired
from tests.config.databases import run

DAY = timedelta(days=1)


@pytest.fixture
def clock(time_machine):
    time_machine.move_to(datetime(2027, 3, 1, 15, tzinfo=UTC), tick=False)
    return time_machine


def names():
    return sorted(file.name for file in folder.backups_path().iterdir())


def test_there_is_one_backup_for_each_day_of_the_school(laptop, clock):
    assert back_up.name in app.conf.beat_schedule
    for hours in (0, 14, 2):  # 9 in the morning, 11 at night, and 1 in the morning
        clock.shift(timedelta(hours=hours))
        back_up()
    assert names() == ["2027-03-01-090000-daily.wordpods", "2027-03-02-010000-daily.wordpods"]
    assert LastBackup.objects.get().file.endswith(names()[-1])


def test_an_empty_site_and_a_server_make_none(laptop, move_to, settings):
    settings.ON_LAPTOP = False
    back_up()
    assert folder.list_backups() == []
    move_to("laptop")
    back_up()
    assert folder.list_backups() == []


def test_only_the_newest_of_each_kind_are_kept_and_never_at_the_cost_of_a_renamed_one(
    laptop, clock
):
    (folder.backups_path() / "end of term.wordpods").touch()
    for _ in range(15):
        clock.shift(DAY)
        folder.new_path(Kind.DAILY).touch()
        folder.new_path(Kind.BEFORE_UPGRADE).touch()
    folder.prune(timezone.now())
    days = {
        kind: [each.at.day for each in folder.list_backups() if each.kind is kind] for kind in Kind
    }
    assert days[Kind.DAILY] == list(range(16, 6, -1))
    assert days[Kind.BEFORE_UPGRADE] == [16, 15, 14]
    assert "end of term.wordpods" in names()


def test_a_backup_goes_30_days_after_the_next_so_the_newest_always_stays(laptop, clock):
    (damaged := folder.new_path(Kind.DAMAGED)).mkdir()
    (damaged / "wordpods.sqlite3").touch()
    clock.shift(DAY)
    back_up()
    clock.shift(90 * DAY)
    back_up()
    clock.shift(29 * DAY)
    folder.prune(timezone.now())
    assert [name[:10] for name in names()] == ["2027-03-02", "2027-05-31"]
    clock.shift(1000 * DAY)
    folder.prune(timezone.now())
    assert [name[:10] for name in names()] == ["2027-05-31"]


def test_a_clock_that_is_a_year_ahead_deletes_no_backup(laptop, clock):
    for _ in range(10):
        clock.shift(DAY)
        folder.new_path(Kind.DAILY).touch()
        delete_expired()
    before = names()
    for days in (365, 1, -366):
        clock.shift(days * DAY)
        back_up()
        delete_expired()
    assert names()[:10] == before


def test_what_a_killed_backup_left_is_removed_but_not_one_that_is_being_written(laptop, tmp_path):
    for place in (tmp_path, folder.backups_path()):
        (place / ".wordpods-killed.partial").write_bytes(b"PK")
    run("backup", tmp_path)
    assert list(tmp_path.glob(".wordpods-*")) == []
    create.write_backup(
        folder.backups_path() / "whole", between_batches=lambda: folder.prune(timezone.now())
    )
    assert names() == ["whole"]


def test_a_full_disk_is_noted_and_tried_again_later(laptop, clock, monkeypatch, caplog):
    with monkeypatch.context() as full:
        full.setattr(create, "MIN_FREE_BYTES", 2**60)
        back_up()
    back_up()
    assert names() == []
    assert "The daily backup failed: The disk is nearly full" in caplog.text
    assert LastBackup.objects.filter(failed=True).exists()

    clock.shift(automatic.RETRY_DELAY + timedelta(minutes=1))
    back_up()
    assert len(names()) == 1
    assert not LastBackup.objects.filter(failed=True).exists()


def test_stopping_does_not_wait_for_a_backup(laptop, monkeypatch):
    monkeypatch.setattr(automatic, "stopping", threading.Event())
    automatic.stopping.set()
    back_up()
    assert names() == []
    assert not LastBackup.objects.filter(failed=True).exists()


def test_migrating_backs_up_only_when_it_changes_tables_and_goes_on_if_that_fails(laptop):
    run("migrate")
    assert names() == []
    run("migrate", "ops", "zero")
    assert [each.kind for each in folder.list_backups()] == [Kind.BEFORE_UPGRADE]

    folder.backups_path().rename(laptop / "moved")
    folder.backups_path().touch()  # so that nothing can be written there
    run("migrate")
    assert LastBackup.objects.get().failed
    assert Student.objects.count() == 5
