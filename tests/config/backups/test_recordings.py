"""A teacher's own voice is in backups, whichever database writes or reads them."""

from classrooms.models import Classroom, Recording
from tests.classrooms.word_lists.sounds import record, tone
from tests.config.databases import run


def test_a_recording_comes_back_from_a_backup(request, tmp_path, kind):
    request.getfixturevalue(kind)
    token = record(Classroom.objects.earliest("pk"), "frog").token
    run("backup", tmp_path / "with-voice.wordpods")
    Recording.objects.all().delete()

    run("restore", tmp_path / "with-voice.wordpods", "--replace")

    assert bytes(Recording.objects.get(token=token).audio) == tone()
