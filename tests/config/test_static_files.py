import pytest
from django.http import HttpResponseNotFound

from config.static_files import StaticFilesMiddleware
from words.pictures import picture_of
from words.speech import word_clip


@pytest.fixture
def files(settings):
    """The middleware as a server has it, and not as other tests do."""
    settings.WHITENOISE_AUTOREFRESH = False
    return StaticFilesMiddleware(lambda request: HttpResponseNotFound())


def test_starting_up_lists_no_clips_or_pictures(files):
    folders = {url.split("/")[2] for url in files.files}

    assert {"css", "js", "games"} <= folders
    assert not folders & {"speech", "pictures"}


def test_a_browser_may_keep_a_clip_for_good(files, rf):
    answer = files(rf.head(f"/static/{word_clip('cat')}"))

    assert (answer.status_code, answer["Content-Type"]) == (200, "audio/mpeg")
    assert "immutable" in answer["Cache-Control"]


def test_a_picture_is_served_and_may_change_with_an_upgrade(files, rf):
    answer = files(rf.head(f"/static/{picture_of('cat')}"))

    assert (answer.status_code, answer["Cache-Control"]) == (200, "max-age=60, public")


@pytest.mark.parametrize("path", [picture_of("cat"), "art/icons.svg", "games/octopus/board.svg"])
def test_no_script_may_run_in_an_svg(files, rf, path):
    answer = files(rf.head(f"/static/{path}"))

    assert answer["Content-Type"] == "image/svg+xml"
    assert "script-src 'none'" in answer["Content-Security-Policy"]


@pytest.mark.parametrize("name", ["0000000000.mp3", "", "../../manage.py", "%00.mp3", "a" * 999])
def test_anything_else_in_the_folder_is_not_found(files, rf, name):
    assert files(rf.get(f"/static/speech/{name}")).status_code == 404
