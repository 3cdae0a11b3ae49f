"""The clips that ship, and how they are found."""

import re
import sys

import pytest

from tests.harness.processes import ROOT
from words.dictation import can_dictate
from words.lexicon import Verdict, standard_lexicon
from words.lists import all_sentences, sentence_for
from words.meanings import Meaning
from words.speech import (
    RECORDINGS,
    all_recordings,
    meaning_line,
    recording_of,
    spoken_form,
    spoken_sentence,
    word_clip,
)

sys.path.append(str(ROOT / "scripts"))

from speech.lines import deck_words, game_phrases, homophones, list_words

CLIPS = ROOT / "static" / "speech"


@pytest.mark.parametrize(
    ("entry", "form"),
    [("Monday", "monday"), ("didn’t", "didn't"), (" Ice-cream ", "ice cream"), ("Mrs.", "mrs")],
)
def test_capitals_hyphens_and_the_kind_of_apostrophe_make_no_sound(entry, form):
    assert spoken_form(entry) == form


def test_a_word_is_found_however_a_teacher_writes_it():
    assert (ROOT / "static" / word_clip("cat")).is_file()
    assert word_clip("CAT") == word_clip("cat")


@pytest.mark.parametrize("entry", ["zorblat", "", "-", "Tap your name."])
def test_what_is_no_recorded_word_has_no_clip_and_cannot_be_dictated(entry):
    assert (word_clip(entry), spoken_sentence(entry).clip) == (None, None)
    assert not can_dictate(entry)


def test_a_homophone_is_dictated_with_its_sentence():
    sentence = spoken_sentence("Their")

    assert "their" in sentence.text
    assert (ROOT / "static" / sentence.clip).is_file()
    assert can_dictate("Their")


def test_every_instruction_has_a_clip():
    """If this fails, record the new ones: see docs/developers/speech.md."""
    assert [text for text in game_phrases() if not recording_of(text)] == []


def test_nearly_every_word_of_the_lists_and_the_deck_can_be_dictated():
    words = {*list_words(), *deck_words(standard_lexicon())}
    silent = sorted(word for word in words if not can_dictate(word))

    assert len(silent) < 0.03 * len(words), silent


def test_a_meaning_is_spoken_with_its_sentence():
    twice = Meaning("twice", "Two times.", "I hop twice.")

    assert meaning_line(twice) == "Twice means two times. I hop twice."


def test_every_list_word_and_common_homophone_has_a_sentence():
    assert [word for word in (*list_words(), *homophones()) if not sentence_for(word)] == []


def test_a_sentence_holds_its_word():
    for word, sentence in all_sentences().items():
        assert re.search(rf"\b{word}\b", sentence, re.IGNORECASE), word


def test_a_text_that_never_passed_has_no_recording():
    rows = [line.split("\t") for line in RECORDINGS.read_text(encoding="utf-8").splitlines()]

    assert all(recording_of(text) is None for text, file, _ in rows if not file)


def test_the_table_and_the_folder_hold_the_same_clips():
    assert set(all_recordings().values()) == {clip.name for clip in CLIPS.iterdir()}


def test_the_clips_stay_under_forty_megabytes():
    assert sum(clip.stat().st_size for clip in CLIPS.iterdir()) < 40_000_000


def test_no_recording_speaks_a_blocked_word():
    spoken = set(re.findall(r"[a-z]+(?:'[a-z]+)?", " ".join(all_recordings()).lower()))

    assert {word for word in spoken if standard_lexicon().check(word) is Verdict.BLOCKED} == set()
