"""The misspellings here are our own, written to show one habit each."""

from time import process_time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from words.guesser import guesses
from words.lexicon import Lexicon, Verdict, british_lexicon, standard_lexicon

LEXICON = standard_lexicon()


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        pytest.param("kamp", "camp", id="another letter for the sound"),
        pytest.param("jumpt", "jumped", id="an ending by its sound"),
        pytest.param("pensl", "pencil", id="no weak vowel"),
        pytest.param("chruk", "truck", id="tr heard as chr"),
        pytest.param("jragin", "dragon", id="dr heard as jr"),
        pytest.param("blakit", "blanket", id="no nasal"),
        pytest.param("sowman", "snowman", id="half a blend"),
        pytest.param("fesh", "fish", id="a short vowel by its letter name"),
        pytest.param("tigr", "tiger", id="r as a syllable"),
        pytest.param("radit", "rabbit", id="b reversed"),
        pytest.param("sotp", "stop", id="letters swapped"),
        pytest.param("sope", "soap", id="silent e for a vowel team"),
        pytest.param("snaik", "snake", id="a vowel team for silent e"),
        pytest.param("nife", "knife", id="no silent letter"),
        pytest.param("bsktbl", "basketball", id="hardly any vowels"),
    ],
)
def test_a_beginners_habits_are_seen_through(written, meant):
    assert guesses(written)[0] == meant


def test_a_real_word_may_stand_for_another_but_never_for_itself():
    assert "slip" in guesses("sip", beneath="lip", hand="sdeeo")
    assert "sip" not in guesses(" Sip ")


def test_there_are_as_many_different_guesses_as_were_asked_for():
    many = guesses("wat", most=8)
    assert len(set(many)) == 8
    assert guesses("wat") == many[:3]
    assert guesses("wat", most=0) == guesses("wat", most=-1) == []


def test_capitals_accents_and_stray_marks_are_read_past():
    assert guesses(" FRÉND! ") == guesses("frend") != []


def test_the_hand_tells_which_word_she_could_have_meant():
    assert guesses("bnk", hand="bnkaeeost")[0] == "bank"
    assert guesses("bnk", hand="bnkuddwyv")[0] == "bunk"


def test_the_pods_letters_are_hers_to_use():
    assert guesses("bnk", beneath="ban", hand="nkd")[0] == "bank"
    assert guesses("bnk", beneath="bun", hand="nkd")[0] == "bunk"


@pytest.mark.parametrize(
    ("written", "beneath", "hand", "meant"),
    [("kat", "bat", "kioedg", "cat"), ("duk", "", "dukeio", "duck"), ("foks", "", "foksr", "fox")],
)
def test_she_may_make_do_without_the_right_pea(written, beneath, hand, meant):
    assert guesses(written, beneath=beneath, hand=hand)[0] == meant


def test_the_word_on_the_pod_is_not_the_new_word_that_she_meant():
    assert "cat" not in guesses("kat", beneath="cat", hand="kio")


def test_in_a_game_only_familiar_words_are_offered():
    assert guesses("stoopid")[0] == "stupid"
    offered = guesses("stoopid", hand="stoopidu", most=20)
    assert offered
    assert all(map(LEXICON.is_familiar, offered))


def test_no_rude_word_is_offered_however_near_it_is():
    for rude in sorted(LEXICON.rude)[::12]:
        assert LEXICON.rude.isdisjoint(guesses(rude + rude[-1], most=50))


def test_the_teachers_rulings_hold():
    ruled = LEXICON.with_rulings(accepted=["zorblat", "piñata", "a:b c"], refused=["cat"])
    assert guesses("zorblit", lexicon=ruled)[0] == "zorblat"
    assert "zorblat" not in guesses("zorblit")
    assert "cat" not in guesses("kat", lexicon=ruled, most=50)


def test_only_the_classs_own_words_are_offered():
    words = frozenset({"cat", "glorp"})
    assert guesses("glop", lexicon=Lexicon(words=words, familiar=words)) == ["glorp"]
    assert "colour" in guesses("coluor", lexicon=british_lexicon())
    assert "colour" not in guesses("coluor", most=50)


@pytest.mark.parametrize("written", ["", "  ", "123", "\0", "猫", "qxqxqxqxqxqxqxqxqx"])
def test_what_is_like_no_word_gets_no_guess(written):
    assert guesses(written) == []


@pytest.mark.parametrize("field", ["written", "beneath", "hand"])
def test_an_overlong_input_is_answered_at_once_with_nothing(field):
    given_text = {"written": "kat", field: "cat" * 3_000_000}
    started = process_time()
    assert guesses(**given_text) == []
    assert process_time() - started < 0.05


TEXT = st.text(max_size=32) | st.text("abcdeghiklmnorstuy", max_size=10)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(TEXT, TEXT, TEXT)
def test_any_input_gets_only_words_that_may_be_shown(written, beneath, hand):
    found = guesses(written, beneath=beneath, hand=hand)
    assert len(set(found)) == len(found) <= 3
    assert written not in found
    assert all(LEXICON.check(word) is Verdict.OK for word in found)
    assert not hand or all(map(LEXICON.is_familiar, found))
