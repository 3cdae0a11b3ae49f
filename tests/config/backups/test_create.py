import shutil
import sys
from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import connection

from classrooms.models import Classroom, ReportJob, Student, WordList
from config.backups import archive, create
from config.environment import SetupError
from config.ops.models import LastBackup
from games.models import Game, GameEvent, GameSession
from tests.config.databases import NEWEST, elsewhere, every_row, manifest_of, run
from tests.games.driver import make_class


def test_every_value_survives_a_move_to_a_server_and_back(laptop, move_to, tmp_path):
    GameSession.objects.filter(status="playing").update(status="put-away")  # or it is touched
    Game.objects.update(time_played=timedelta(days=400, microseconds=1))
    GameEvent.objects.filter(number=1).update(at=datetime(2027, 3, 14, 8, 0, 0, 999_999, UTC))
    GameEvent.objects.filter(number=2).update(at=datetime(2027, 3, 14, tzinfo=UTC))
    Student.objects.update(family='O’Ne\\il\t"𠮷"\n\u2028\\N', absent_on=date(2027, 1, 31))
    WordList.objects.create(author_id=1, words=["é", None, 2**60, 0.1], sentences={"a": "\\\n"})
    erased = make_class(1).students.get()
    last_id = erased.pk
    erased.delete()
    before = every_row()

    for kind in ("server", "laptop"):
        file = run("backup", tmp_path / kind).strip()
        move_to(kind)
        run("restore", file)

        assert every_row() == before
        assert manifest_of(file)["tables"].keys() == before.keys()
        newcomer = Student.objects.create(classroom_id=1, given="New")
        assert newcomer.pk == (last_id := last_id + 1)
        newcomer.delete()


def test_others_write_during_a_backup_and_it_holds_one_moment(request, tmp_path, kind):
    request.getfixturevalue(kind)
    counts = {table: len(rows) for table, rows in every_row().items()}

    def add_a_class():
        elsewhere(lambda: make_class(1)).result(timeout=10)

    manifest = create.write_backup(tmp_path / "backup", between_batches=add_a_class)

    assert {name: table.rows for name, table in manifest.tables.items()} == counts
    assert Classroom.objects.count() > 10


def test_a_long_table_is_read_in_batches(laptop, tmp_path, monkeypatch):
    monkeypatch.setattr(create, "_BATCH_ROWS", 7)
    monkeypatch.setattr(archive, "_BATCH_BYTES", 1000)
    run("backup", tmp_path / "backup")
    with archive.open_backup(tmp_path / "backup") as backup:
        batches = list(backup.batches("games_gameevent"))
    assert len(batches) > 5
    ids = GameEvent.objects.order_by("pk").values_list("pk", flat=True)
    assert [row[0] for batch in batches for row in batch] == list(ids)


def test_a_folder_gets_a_dated_file_for_its_owner_only(laptop, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    printed = run("backup", stick)
    (file,) = stick.iterdir()
    assert (printed, file.suffix) == (f"{file}\n", ".wordpods")
    assert sys.platform == "win32" or file.stat().st_mode & 0o777 == 0o600
    assert LastBackup.objects.get().file == str(file)


def test_a_folder_that_is_not_there_is_not_taken_for_a_files_name(laptop, tmp_path):
    with pytest.raises(SetupError, match="cannot be written"):
        run("backup", f"{tmp_path}/unplugged/")
    assert not (tmp_path / "unplugged").exists()


def test_it_overwrites_only_a_backup_and_only_when_asked(laptop, tmp_path):
    earlier = shutil.copy(NEWEST, tmp_path / "earlier")
    with pytest.raises(SetupError, match="add --replace"):
        run("backup", earlier)
    assert earlier.read_bytes() == NEWEST.read_bytes()
    with pytest.raises(SetupError, match="is no backup"):
        run("backup", connection.settings_dict["NAME"], "--replace")
    run("backup", earlier, "--replace")
    assert manifest_of(earlier)["made_at"] != manifest_of(NEWEST)["made_at"]


def test_a_backup_that_fails_leaves_the_earlier_one_and_nothing_else(laptop, monkeypatch):
    earlier = shutil.copy(NEWEST, laptop / "backups" / "mine")
    monkeypatch.setattr(create, "MIN_FREE_BYTES", 2**60)
    with pytest.raises(SetupError, match="The disk is nearly full"):
        run("backup", earlier, "--replace")
    assert [file.read_bytes() for file in earlier.parent.iterdir()] == [NEWEST.read_bytes()]
    assert LastBackup.objects.get(failed=True).reason == "The disk is nearly full"


def test_a_site_that_was_never_set_up_is_not_backed_up(move_to, tmp_path):
    move_to("laptop")
    with pytest.raises(SetupError, match="no site to back up"):
        run("backup", tmp_path / "backup")


def test_a_backup_leaves_out_the_results_of_report_jobs(laptop, tmp_path):
    student = make_class(1).students.get()
    ReportJob.objects.create(student=student, type="family-pdf", result=b"%PDF")

    manifest = create.write_backup(tmp_path / "backup.wordpods")

    assert manifest.tables["classrooms_reportjob"].rows == 0
