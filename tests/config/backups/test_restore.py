import shutil
from zipfile import ZipFile

import pytest
from django.db import connection

from classrooms.accounts.invitations import invite_first_teacher
from classrooms.models import Student
from config.backups import archive, create, folder, inbox, tables
from config.environment import SetupError
from tests.config.databases import NEWEST, every_row, manifest_of, problems, rewritten, run
from tests.games.driver import make_class

WHOLE = NEWEST.read_bytes()
LATER = [*manifest_of(NEWEST)["migrations"], ["games", "9999_later"]]


def another_zip(file):
    with ZipFile(file, "w") as other:
        other.writestr("manifest.json", '{"name": "Some app"}')


def changed(**changes):
    return lambda file: rewritten(NEWEST, file, **changes)


def without_a_student(file):
    """Its checksums are right, so it fails only once its rows are in."""
    rows = {"classrooms_student": lambda lines: lines.partition(b"\n")[2]}
    return rewritten(NEWEST, file, rows=rows, sign=True)


BAD_FILES = [
    ("cannot be read", lambda file: None),
    ("cannot be read", lambda file: file.mkdir()),
    ("damaged or incomplete", lambda file: file.touch()),
    ("damaged or incomplete", lambda file: file.write_bytes(WHOLE[: len(WHOLE) // 2])),
    ("damaged or incomplete", lambda file: file.write_bytes(WHOLE[:-1])),
    ("damaged or incomplete", changed(rows={"games_game": lambda old: old.replace(b"1", b"2")})),
    ("damaged or incomplete", changed(rows={"games_game": lambda _: b"[1]\n"}, sign=True)),
    ("damaged or incomplete", changed(manifest={"tables": 7})),
    ("damaged or incomplete", changed(manifest={"migrations": []})),
    ("not a Wordpods backup", lambda file: file.write_text("First name,Last name")),
    ("not a Wordpods backup", another_zip),
    ("newer Wordpods", changed(manifest={"format": 2, "tables": "of another shape"})),
    ("newer Wordpods", changed(manifest={"migrations": LATER})),
]


def test_a_bad_file_is_refused_and_changes_nothing(laptop, tmp_path):
    before = every_row()
    for number, (why, make) in enumerate(BAD_FILES):
        make(file := tmp_path / f"bad{number}")
        with pytest.raises(SetupError, match=f"{why}.* Nothing was changed"):
            run("restore", file, "--replace")
    assert every_row() == before
    assert folder.list_backups() == []


def test_a_wrong_byte_anywhere_is_refused_or_changes_no_row(tmp_path):
    def contents(file):
        with archive.open_backup(file) as backup:
            return backup.manifest  # which has every table's checksum

    sound, refused = contents(NEWEST), 0
    places = range(0, len(WHOLE), 101)
    for place in places:
        wrong = WHOLE[:place] + bytes([WHOLE[place] ^ 0x41]) + WHOLE[place + 1 :]
        (tmp_path / "bad").write_bytes(wrong)
        try:
            assert contents(tmp_path / "bad") == sound
        except archive.UnusableBackup:
            refused += 1
    assert refused > len(places) / 2


def test_data_is_replaced_only_when_asked_and_whole_or_not_at_all(request, tmp_path, kind):
    request.getfixturevalue(kind)
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE lunch_menu (dish text)")
    Student.objects.create(classroom_id=1, given="Newcomer")
    before = every_row()

    with pytest.raises(SetupError, match=r"already holds data.*--replace"):
        run("restore", NEWEST)
    with pytest.raises(SetupError, match="rows that this database refuses"):
        run("restore", without_a_student(tmp_path / "bad"), "--replace")
    assert every_row() == before

    told = run("restore", NEWEST, "--replace")
    safety = folder.list_backups()[0].path
    assert str(safety) in told
    assert manifest_of(safety)["tables"]["classrooms_student"]["rows"] == 6
    assert Student.objects.count() == 5
    assert kind == "laptop" or "lunch_menu" in connection.introspection.table_names()


def test_a_site_that_has_only_been_started_holds_no_data(db):
    assert invite_first_teacher()
    assert not tables.has_data()
    make_class(1)
    assert tables.has_data()


def test_nothing_is_replaced_without_a_safety_backup(laptop, monkeypatch):
    Student.objects.create(classroom_id=1, given="Newcomer")
    monkeypatch.setattr(create, "MIN_FREE_BYTES", 2**60)
    with pytest.raises(SetupError, match=r"nearly full\. Nothing was changed"):
        run("restore", NEWEST, "--replace")
    assert Student.objects.count() == 6


def test_a_backup_in_the_folder_for_it_replaces_a_damaged_database_once(laptop):
    connection.close()
    (laptop / "wordpods.sqlite3").write_text("not a database" * 100)
    with pytest.raises(SetupError, match=r"cannot be read.*--replace"):
        run("restore", NEWEST)
    assert inbox.restore_from_inbox(print) is None
    (laptop / inbox.NAME / ".DS_Store").touch()
    shutil.copy(NEWEST, laptop / inbox.NAME)

    restored = inbox.restore_from_inbox(print)

    assert Student.objects.count() == 5
    assert (restored.former_data / "wordpods.sqlite3").read_text() == "not a database" * 100
    assert inbox.restore_from_inbox(print) is None


def test_a_bad_file_or_two_files_in_that_folder_stop_the_start(laptop):
    (waiting := laptop / inbox.NAME).mkdir()
    (waiting / "half").write_bytes(WHOLE[:9000])
    with pytest.raises(SetupError, match=r"half is damaged.*\n.*take the file out"):
        inbox.restore_from_inbox(print)
    shutil.copy(NEWEST, waiting)
    with pytest.raises(SetupError, match="only one backup"):
        inbox.restore_from_inbox(print)
    assert len(list(waiting.iterdir())) == 2


@pytest.mark.parametrize("step", ["Reading", "Putting"])
def test_a_restore_that_is_stopped_says_so_and_is_tried_again(laptop, step):
    def stop_at_the_step(line):
        if line.startswith(step):
            raise KeyboardInterrupt

    Student.objects.create(classroom_id=1, given="Newcomer")
    (laptop / inbox.NAME).mkdir()
    shutil.copy(NEWEST, laptop / inbox.NAME)
    with pytest.raises(KeyboardInterrupt):
        inbox.restore_from_inbox(stop_at_the_step)
    assert Student.objects.count() == 6
    assert "A backup is waiting to be restored at the next start." in problems()

    inbox.restore_from_inbox((lines := []).append)

    assert lines[0].startswith(f"Restoring {NEWEST.name}. Keep this window open")
    assert Student.objects.count() == 5
    assert inbox.waiting_files() == []
