"""A check's score is out of the words that were asked."""

import pytest

from classrooms.models import Student
from classrooms.reports import judgments, services
from games.sessions import controls, lifecycle, lobby

WORDS = ("cat", "bed", "pig", "mop", "sun", "ship", "chin", "flag", "drum", "cake")


@pytest.fixture
def check(make_driver):
    def begin(*, recorded):
        driver = make_driver("check", children=2, options={"words": WORDS, "recorded": recorded})
        return driver.begin()

    return begin


def report_of(child):
    services.build_pending_reports()
    return services.latest_report(Student.objects.get(pk=child.pk))


def scores(child):
    return [(each.right, each.asked, each.unanswered) for each in report_of(child).checks]


def spell(driver, child, words):
    for word in words:
        driver.move(child, type="spell", letters=word)


def lead_through(driver, child, words):
    for played, word in enumerate(words, 1):
        spell(driver, child, [word])
        driver.do(controls.advance_class_to, played)


def test_a_child_who_stops_after_five_of_ten_has_five_of_ten(check):
    driver = check(recorded=True)
    stops, finishes = driver.children
    spell(driver, stops, WORDS[:5])
    spell(driver, finishes, WORDS)

    driver.do(lifecycle.end)

    assert (scores(stops), scores(finishes)) == ([(5, 10, 5)], [(10, 10, 0)])
    assert report_of(stops).detail.unanswered == WORDS[5:]
    assert report_of(stops).learner.needs == report_of(stops).learner.watch == ()


def test_words_that_the_teacher_read_count_although_the_child_let_them_pass(check):
    driver = check(recorded=False)
    lead_through(driver, driver.children[0], WORDS[:5])

    driver.do(controls.advance_class_to, 10)

    assert list(map(scores, driver.children)) == [[(5, 10, 5)], [(0, 10, 10)]]


def test_words_that_the_teacher_never_reached_were_not_asked(check):
    driver = check(recorded=False)
    lead_through(driver, driver.children[0], WORDS[:4])
    spell(driver, driver.children[0], WORDS[4:5])

    driver.do(lifecycle.end)

    assert scores(driver.children[0]) == [(5, 5, 0)]


def test_a_child_who_leaves_halfway_has_the_rest_unanswered_on_the_day_of_the_check(check):
    driver = check(recorded=True)
    child, day = driver.children[0], driver.session.started_at
    spell(driver, child, WORDS[:5])
    driver.do(lobby.leave, driver.participant(child))
    driver.sleep(3 * 24 * 3600)

    driver.do(lifecycle.end)

    assert scores(child) == [(5, 10, 5)]
    assert set(driver.attempts(child).values_list("made_at", flat=True)) == {day}


def test_a_check_that_was_struck_before_it_ended_has_no_score(check):
    driver = check(recorded=True)
    spell(driver, driver.children[0], WORDS[:5])
    judgments.strike_session(driver.classroom, driver.id, struck=True)

    driver.do(lifecycle.end)

    assert list(map(scores, driver.children)) == [[], []]
