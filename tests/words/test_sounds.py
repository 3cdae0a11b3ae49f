import pytest

from words.lexicon import standard_lexicon
from words.lists import DATA
from words.sounds import sounds_of, stress_of


def test_a_word_has_every_pronunciation():
    assert set(sounds_of("read")) == {("R", "EH", "D"), ("R", "IY", "D")}


def test_an_inflected_form_is_said_like_its_base():
    assert sounds_of("clopped") == (("K", "L", "AA", "P", "T"),)


def test_british_spellings_contractions_and_names_can_be_said():
    assert sounds_of("colour")[0] == sounds_of("color")[0]
    assert sounds_of("didn't")
    assert sounds_of("february")


@pytest.mark.parametrize(("word", "stress"), [("cat", "1"), ("lemon", "10"), ("banana", "010")])
def test_each_vowel_has_its_stress(word, stress):
    assert "".join(stress_of(word, sounds_of(word)[0])) == stress


def test_every_familiar_word_can_be_said():
    assert [word for word in standard_lexicon().familiar if not sounds_of(word)] == []


def test_the_first_and_last_words_are_found():
    lines = (DATA / "sounds.txt").read_text(encoding="ascii").splitlines()

    for word, *ways in (lines[0].split("\t"), lines[-1].split("\t")):
        assert [" ".join(sounds) for sounds in sounds_of(word)] == ways


@pytest.mark.parametrize("text", ["", "zzzz", "caq", "cat\tK AE T", "\n", "\0", "змея"])
def test_what_is_no_word_has_no_sounds(text):
    assert sounds_of(text) == ()
