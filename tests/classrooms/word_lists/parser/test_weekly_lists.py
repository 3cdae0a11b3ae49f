"""Whole lists, as teachers lay them out."""

import json
from pathlib import Path

import pytest

from classrooms.word_lists.parser import read_file, read_text
from words.lexicon import standard_lexicon

FOLDER = Path(__file__).parent
SAMPLES = json.loads((FOLDER / "samples/expected.json").read_text(encoding="utf-8"))
LISTS = dict(
    each.replace("⇥", "\t").split("\n", 1)
    for each in (FOLDER / "weekly_lists.txt").read_text(encoding="utf-8").split("\n### ")[1:]
)
RETYPINGS = {
    "as it is": lambda text: text,
    "from Windows": lambda text: f"\ufeff{text}\n\n".replace("\n", " \r\n"),
    "under a title": lambda text: f"Oak Hill Elementary\nWeek of 3 March\n\n{text}",
    "above a note": lambda text: f"{text}\n\nPlease sign and return this sheet.",
}


@pytest.mark.parametrize("retyping", RETYPINGS)
@pytest.mark.parametrize("name", LISTS)
def test_a_weekly_list_is_read_as_the_teacher_meant_it(name, retyping):
    text, meant = LISTS[name].split("\n=> ")

    reading = read_text(RETYPINGS[retyping](text), standard_lexicon())

    read = (f"{each.text} = {each.sentence}".removesuffix(" = ") for each in reading.entries)
    assert " | ".join(read) == meant.strip()


@pytest.mark.parametrize("name", SAMPLES)
def test_a_sample_file_gives_its_entries_and_sentences(name):
    reading = read_file((FOLDER / "samples" / name).read_bytes(), standard_lexicon())

    sentences = {each.text: each.sentence for each in reading.entries}
    assert list(sentences) == SAMPLES[name]["words"]
    assert SAMPLES[name].get("sentences", {}).items() <= sentences.items()
