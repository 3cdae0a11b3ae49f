"""Class lists as teachers have them. Every name in samples/ is invented."""

import json
from pathlib import Path

import pytest

from classrooms.roster.parser import UnreadableList, read_file

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = {
    folder + file: expected
    for folder in ("", "names/")
    for file, expected in json.loads((SAMPLES / folder / "expected.json").read_bytes()).items()
}
READABLE = [file for file in EXPECTED if "students" in EXPECTED[file]]


@pytest.mark.parametrize("file", READABLE)
def test_a_sample_gives_its_students_in_order(file):
    reading = read_file((SAMPLES / file).read_bytes())

    assert [[name.given, name.family] for name in reading.names] == EXPECTED[file]["students"]


@pytest.mark.parametrize("file", READABLE)
def test_passing_back_the_guessed_layout_changes_nobody(file):
    data = (SAMPLES / file).read_bytes()
    guessed = read_file(data)

    assert read_file(data, guessed.layout).names == guessed.names


@pytest.mark.parametrize("file", [file for file in EXPECTED if file not in READABLE])
def test_a_refusal_names_its_cause(file):
    with pytest.raises(UnreadableList) as refusal:
        read_file((SAMPLES / file).read_bytes())

    assert any(words in str(refusal.value).lower() for words in EXPECTED[file]["refuse"])
