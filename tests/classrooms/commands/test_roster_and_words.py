from tests.classrooms.roster.parser.test_samples import EXPECTED, SAMPLES
from tests.harness.site import manage

ASCII_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}


def test_roster_preview_prints_utf8_in_any_locale_and_stores_nothing(tmp_path):
    file = "excel-unicode-text-utf16.txt"

    result = manage("roster", "preview", SAMPLES / file, data=tmp_path / "data", **ASCII_LOCALE)

    assert [line.split("\t") for line in result.stdout.splitlines()] == EXPECTED[file]["students"]
    assert (result.returncode, list(tmp_path.iterdir())) == (0, [])


def test_roster_preview_refuses_on_standard_error(tmp_path):
    result = manage("roster", "preview", SAMPLES / "class-list.pdf", data=tmp_path)

    assert (result.returncode, result.stdout) == (1, "")
    assert "PDF" in result.stderr


def test_roster_preview_names_a_file_that_is_missing(tmp_path):
    result = manage("roster", "preview", tmp_path / "gone.csv", data=tmp_path)

    assert result.returncode == 1
    assert "Could not open" in result.stderr
    assert "Traceback" not in result.stderr


def test_words_check_gives_a_verdict_a_line(tmp_path):
    words = "\ufefffrog\r\n Teddy \n\nfrogg\ncrap\nзмея\n"

    result = manage("words", "check", data=tmp_path, input=words, **ASCII_LOCALE)

    assert result.stdout == "frog\tok\nTeddy\tok\nfrogg\tunknown\ncrap\tblocked\nзмея\tunknown\n"
