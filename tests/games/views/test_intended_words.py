"""Which word did you mean?"""

import pytest

from classrooms.models import Attempt
from tests.games.views.browsers import tablets_of, teacher_of, words_on

QUESTION = "Which word did you mean?"


@pytest.fixture
def at_the_tally(make_driver):
    """The first child has written kat, with no c in hand."""
    driver = make_driver("peas", children=2)
    tablets = tablets_of(driver)
    driver.start().set_hand(driver.children[0], "katsberoin")
    driver.move(driver.children[0], type="build", letters="KAT")
    assert QUESTION not in tablets[0].get(f"/play/{driver.id}/").text
    driver.end_moments()
    driver.end_moments()
    return driver, *tablets


def answer(driver, tablet, **fields):
    return tablet.post(f"/play/{driver.id}/meant/", {"attempt": Attempt.objects.get().pk, **fields})


def test_only_its_writer_is_asked_and_is_then_shown_the_right_spelling(at_the_tally):
    driver, mine, theirs = at_the_tally
    asked = mine.get(f"/play/{driver.id}/")
    assert QUESTION in asked.text
    assert 'data-word="cat"' in asked.text
    assert "kat" not in words_on(theirs.get(f"/play/{driver.id}/"))
    assert "kat" not in words_on(teacher_of(driver).get(f"/sessions/{driver.id}/"))

    page = answer(driver, mine, word="cat")

    assert "This is how we spell it. cat" in words_on(page)
    assert QUESTION not in page.text
    assert Attempt.objects.values_list("intended", "intent").get() == ("cat", "confirmed")


def test_something_else_leaves_the_word_unknown(at_the_tally):
    driver, mine, _ = at_the_tally

    assert QUESTION not in answer(driver, mine).text
    assert Attempt.objects.values_list("intended", "intent").get() == ("", "declined")


def test_neither_a_neighbor_nor_a_word_that_was_not_offered_can_answer(at_the_tally):
    driver, mine, theirs = at_the_tally

    answer(driver, theirs, word="cat")
    answer(driver, mine, word="elephant")

    assert Attempt.objects.get().intent == "unknown"


def test_an_unanswered_question_is_not_asked_at_the_next_tally(at_the_tally):
    driver, mine, _ = at_the_tally

    for _ in range(3):
        driver.end_moments()

    page = mine.get(f"/play/{driver.id}/")
    assert "Each pea that shows is a point." in page.text
    assert QUESTION not in page.text
