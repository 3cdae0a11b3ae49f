from tests.classrooms.commands.test_roster_and_words import ASCII_LOCALE
from tests.harness.site import manage


def test_words_list_prints_entries_and_puts_its_notes_on_standard_error(tmp_path):
    file = tmp_path / "week.txt"
    file.write_text("Week 3\n1. Monday\n2. we’re - We’re late.\n3. frend", encoding="utf-16")

    result = manage("words", "list", file, data=tmp_path / "data", **ASCII_LOCALE)

    assert result.stdout == "Monday\t\nwe're\tWe’re late.\nfrend\t\n"
    assert "“Week 3”" in result.stderr
    assert "check the spelling: “frend”" in result.stderr
    assert (result.returncode, list(tmp_path.iterdir())) == (0, [file])


def test_words_list_refuses_a_file_with_no_words(tmp_path):
    file = tmp_path / "week.txt"
    file.write_text("Spelling Words")

    result = manage("words", "list", file, data=tmp_path)

    assert (result.returncode, result.stdout) == (1, "")
    assert "no words to use" in result.stderr
