"""Work that is half done when the teacher goes on, or that only looks rude, still counts."""

import pytest
from django.urls import reverse

from classrooms.models import Attempt
from classrooms.reports.learner.doubtful import is_stray
from classrooms.reports.learner.evidence import dictated, findings
from games.models import GameEvent
from games.sessions import controls, lifecycle
from tests.games.views.browsers import tablets_of, teacher_of, words_on


def stored(driver, child):
    return list(driver.attempts(child).values_list("written", "outcome", "finished"))


def test_a_word_on_the_pod_counts_when_the_teacher_ends_the_game(make_driver):
    driver = make_driver("peas", 2).begin()
    ada, ben = driver.children
    for child, letters in ((ada, "CAT"), (ben, "KAT")):
        driver.set_hand(child, "catk")
        driver.draft(child, type="build", letters=letters)

    driver.do(lifecycle.end)

    live, seat = driver.place(ada)
    assert live.position.scores[seat] == sum(live.position.scores) == 3
    assert stored(driver, ada) == [("cat", "right", False)]
    assert driver.replays()


@pytest.mark.parametrize("going_on", [(controls.advance_class_to, 1), (lifecycle.end,)])
def test_a_right_word_in_a_check_counts_without_done(make_driver, going_on):
    driver = make_driver("check", 2, options={"words": ("slip", "boat")}).begin()
    ada, ben = driver.children
    driver.draft(ada, type="spell", letters="slip")
    driver.draft(ben, type="spell", letters="sl")

    driver.do(*going_on)

    assert stored(driver, ada) == [("slip", "right", True)]
    assert stored(driver, ben) == [("sl", "wrong", False)]


@pytest.mark.parametrize(
    ("word", "rude", "mask", "blend"),
    [("flag", "fag", "*_**", "fl-"), ("clock", "cock", "*_***", "cl-")],
)
def test_a_dropped_letter_that_makes_a_rude_word_is_a_missed_blend(
    make_driver, word, rude, mask, blend
):
    driver = make_driver("check", 1, options={"words": (word, "boat")}).begin()
    [ada] = driver.children
    driver.draft(ada, type="spell", letters=rude)

    assert driver.move(ada, type="spell", letters=rude) is None

    assert driver.table(ada).phase.waiting == ()
    attempt = driver.attempts(ada).get()
    assert (attempt.written, attempt.intended, attempt.outcome) == (mask, word, "wrong")
    rows = (Attempt.objects, GameEvent.objects, driver.games)
    assert rude not in str([list(each.values()) for each in rows])
    masked, plain = (dictated(each, word, attempt.made_at.date(), 1) for each in (mask, rude))
    assert findings(masked) == findings(plain)
    assert blend in {each.code for each in findings(masked) if not each.right}
    assert not is_stray(masked)
    tries = teacher_of(driver).get(reverse("student-tries", args=[ada.pk]))
    assert "a rude word by accident" in tries.text


def challenge_round(make_driver, *words):
    """Two children each lay a word, and nobody challenges. The game is left at its tally."""
    driver = make_driver("peas", 2, options={"checking": "challenge", "rounds": 1})
    tablets = tablets_of(driver)
    driver.start()
    for child in driver.children:
        driver.set_hand(child, "cktaodg")
    for child, letters in zip(driver.children, words, strict=True):
        driver.move(child, type="build", letters=letters)
    driver.end_moments()
    return driver, tablets


def test_the_projectors_tally_shows_no_unchecked_word(make_driver):
    driver, _ = challenge_round(make_driver, "DOG", "KAT")

    for query in ("", "?table=1&part=0", "?table=1&part=1"):
        page = teacher_of(driver).get(f"/sessions/{driver.id}/screen/{query}")
        assert "A word not yet checked" in page.text
        assert '"kat"' not in page.text
        assert "k a t" not in words_on(page)


def test_unchallenged_right_words_are_in_the_results_and_tied_winners_are_told(make_driver):
    driver, tablets = challenge_round(make_driver, "DOG", "KAT")
    driver.end_breaks()

    wall = words_on(teacher_of(driver).get(f"/sessions/{driver.id}/")).split()
    ada, ben = (words_on(tablet.get(f"/play/{driver.id}/")) for tablet in tablets)
    assert "dog" in wall
    assert "kat" not in wall
    assert "dog" in ada.split()
    assert "You won!" in ada
    assert "You won!" in ben
