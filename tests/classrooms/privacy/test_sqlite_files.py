"""What an erasure leaves in SQLite's files, and how that is cleared."""

import shutil
import sqlite3
import threading
from contextlib import closing, contextmanager
from datetime import timedelta
from pathlib import Path

import pytest
from django.core.cache import cache
from django.db import IntegrityError, connection, transaction
from django.utils import timezone

from classrooms import tasks
from classrooms.models import Student, Tablet
from classrooms.privacy import erasure, sqlite_files
from config.backups import automatic
from config.server import startup
from games.models import GameSession
from tests.classrooms.accounts.cast import make_room, make_teacher
from tests.config.databases import elsewhere, every_row
from tests.games.driver import SessionDriver


@pytest.fixture(autouse=True)
def _sqlite(transactional_db):
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite's files are cleared.")
    yield
    connection.cursor().execute("PRAGMA user_version=0")  # emptying the tables leaves it


def copies_of(student):
    database = Path(connection.settings_dict["NAME"])
    files = (database, database.with_name(f"{database.name}-wal"))
    return sum(file.read_bytes().count(student.given.encode()) for file in files if file.exists())


@pytest.fixture
def erased():
    """An erased student with a copy in a page's free space, such as SQLite leaves of a moved row.

    Which rows it moves depends on their ids, so the copy is made here, in a table that stays still.
    """
    room = make_room(make_teacher("Teacher"))
    student = Student.objects.create(classroom=room, given="Zephyrine")
    with closing(sqlite3.connect(connection.settings_dict["NAME"], isolation_level=None)) as other:
        other.execute("PRAGMA secure_delete=OFF")
        other.execute("INSERT INTO django_migrations VALUES (NULL, '', ?, '')", [student.given])
        other.execute("DELETE FROM django_migrations WHERE app = ''")
    erasure.erase_student(student)
    assert copies_of(student) > 0
    return student


@contextmanager
def reader():
    """Holds a snapshot, as a backup does."""
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other:
        other.execute("BEGIN")
        other.execute("SELECT count(*) FROM classrooms_student").fetchall()
        yield


def test_a_copy_in_a_pages_free_space_goes_at_the_next_clean_up_and_nothing_else_does(erased):
    before = every_row()
    connection.close()  # as a restart does
    tasks.clean_up()
    assert copies_of(erased) == 0
    assert every_row() == before
    assert not sqlite_files.vacuum_is_due()


def test_the_log_is_cleared_at_once(child):
    assert copies_of(child) > 0
    erasure.erase_student(child)
    assert copies_of(child) == 0


def test_copies_that_a_reader_needs_go_when_it_has_finished(child):
    with reader():
        erasure.erase_student(child)
        tasks.clean_up()
        assert copies_of(child) > 0
    tasks.clean_up()
    assert copies_of(child) == 0


def test_an_erasure_that_is_rolled_back_asks_for_no_vacuum(child):
    with transaction.atomic():
        erasure.erase_student(child)
        assert sqlite_files.vacuum_is_due()
        transaction.set_rollback(True)
    assert not sqlite_files.vacuum_is_due()


def test_a_vacuum_waits_for_any_classrooms_session(erased):
    driver = SessionDriver()
    tasks.clean_up()
    sqlite_files.vacuum()
    assert copies_of(erased) > 0
    GameSession.objects.filter(pk=driver.id).update(status=GameSession.Status.ENDED)
    tasks.clean_up()
    assert copies_of(erased) == 0


def test_only_sessions_in_use_hold_a_vacuum_back(child):
    erasure.erase_student(child)
    SessionDriver()
    for mode, status, idle_minutes, is_due in (
        ("class", "lobby", 0, False),
        ("class", "playing", 119, False),
        ("teams", "playing", 119, False),
        ("class", "playing", 121, True),
        ("class", "put-away", 0, True),
        ("solo", "playing", 9, False),
        ("solo", "playing", 11, True),
    ):
        acted_at = timezone.now() - timedelta(minutes=idle_minutes)
        GameSession.objects.update(mode=mode, status=status, acted_at=acted_at)
        assert sqlite_files.vacuum_is_due() == is_due, (mode, status, idle_minutes)


def test_a_vacuum_that_takes_too_long_gives_up_and_runs_at_the_next_start(
    erased, monkeypatch, caplog
):
    Tablet.objects.bulk_create(Tablet(token_hash=number) for number in range(5000))
    monkeypatch.setattr(sqlite_files, "COPY_SECONDS", 0)
    monkeypatch.setattr(automatic, "stopping", threading.Event())
    tasks.clean_up()
    tasks.clean_up()  # too soon to try again
    assert caplog.text.count("Restart Wordpods.") == 1
    assert copies_of(erased) > 0
    with startup.prepare_database():
        assert copies_of(erased) == 0


def test_a_vacuum_never_fills_the_disk(erased, monkeypatch, caplog):
    nearly_full = shutil.disk_usage(".")._replace(free=50 * 2**20)
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: nearly_full)
        tasks.clean_up()
    assert "free disk space" in caplog.text
    assert copies_of(erased) > 0
    cache.clear()  # as when the time to try again has come
    tasks.clean_up()
    assert copies_of(erased) == 0


def test_a_checkpoint_waits_its_turn_behind_a_writer(child):
    with transaction.atomic():
        child.save()
        checkpoint = elsewhere(sqlite_files.clear_erased_data)
        with pytest.raises(TimeoutError):
            checkpoint.result(timeout=0.5)
    checkpoint.result(timeout=20)
    assert Path(f"{connection.settings_dict['NAME']}-wal").stat().st_size == 0


def test_a_writer_waits_its_turn_behind_the_lock(child):
    with connection.write_lock():
        writer = elsewhere(transaction.atomic(child.save))
        with pytest.raises(TimeoutError):
            writer.result(timeout=0.3)
    writer.result(timeout=20)


def test_a_transaction_frees_the_lock_however_it_ends(child):
    def write_elsewhere():
        elsewhere(transaction.atomic(child.save)).result(timeout=10)

    with transaction.atomic():
        transaction.on_commit(write_elsewhere)
    with pytest.raises(IntegrityError), transaction.atomic():  # raised by the commit
        Student.objects.update(classroom=0)
    write_elsewhere()
    with transaction.atomic():
        connection.close()
        write_elsewhere()
