import pytest

from classrooms.word_lists.rulings import delete_ruling, lexicon_for, rule_on
from tests.classrooms.class_helpers import attempt, make_class, url
from words.lexicon import Verdict, british_lexicon, standard_lexicon


def turn(client, classroom, accepted):
    client.post(url("british-spellings", classroom), {"accepted": accepted})


@pytest.mark.parametrize(
    "word", ["colour", "coloured", "grey", "greying", "mum", "mums", "tyre", "maths", "color"]
)
def test_a_british_spelling_is_a_word_that_counts_in_reports(word):
    assert british_lexicon().check(word) is Verdict.OK
    assert not british_lexicon().is_rare(word)


def test_british_spellings_let_in_no_rude_word():
    standard, british = standard_lexicon(), british_lexicon()

    assert {standard.check(word) for word in british.words - standard.words} == {Verdict.UNKNOWN}
    rude = {*standard.rude, "arse", "sodomise", "bastardise", "colour-shit"}
    assert {british.check(word) for word in rude} == {Verdict.BLOCKED}


def test_only_the_classroom_that_asks_takes_british_spellings(client, classroom, teacher):
    other = make_class(teacher, name="Room 13")

    turn(client, classroom, "yes")
    assert lexicon_for(classroom.pk).check("colour") is Verdict.OK
    assert lexicon_for(other.pk).check("colour") is Verdict.UNKNOWN

    turn(client, classroom, "no")
    assert lexicon_for(classroom.pk).check("colour") is Verdict.UNKNOWN


def test_earlier_british_spellings_become_right_unless_she_refused_them(client, classroom, maya):
    for written in ("colour", "culer", "tyre"):
        attempt(maya, written, "wrong")
    rule_on(classroom=classroom, text="tyre", accepted=False)

    turn(client, classroom, "yes")

    assert [each.written for each in maya.attempts.filter(outcome="right")] == ["colour"]


def test_a_british_word_stays_right_when_its_own_ruling_is_removed(client, classroom, maya):
    attempt(maya, "colour", "wrong")
    rule_on(classroom=classroom, text="colour", accepted=True)
    turn(client, classroom, "yes")

    delete_ruling(classroom=classroom, word="colour")

    assert maya.attempts.get().outcome == "right"
