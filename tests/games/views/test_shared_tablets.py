"""Children who share a tablet each get their own notices and questions, and leave one by one."""

import pytest

from games.sessions import lifecycle
from tests.games.views.browsers import holding, words_on


@pytest.fixture
def driver(make_driver):
    """Three children share a tablet, and a fourth has not joined."""
    driver = make_driver(children=4)
    tablet = driver.join(driver.children[0])
    for child in driver.children[1:3]:
        driver.join(child, tablet, sharing=True)
    driver.tablet = holding(tablet)
    return driver


def here(driver):
    return [driver.children.index(each.student) for each in driver.session.participants.all()]


def test_not_me_takes_one_child_off(driver):
    path = f"/play/{driver.id}/leave/"
    driver.tablet.post(path)
    for _ in range(2):
        page = driver.tablet.post(path, {"student": driver.children[1].pk})

    assert here(driver) == [0, 2]
    assert "Pick a color." in page.text


def test_a_newcomer_takes_the_place_of_one_child_whom_they_name(driver):
    path = f"/join/{driver.session.code}/{driver.children[3].pk}/"
    assert "Yes, instead of Child 02" in words_on(driver.tablet.post(path))
    assert here(driver) == [0, 1, 2]

    driver.tablet.post(path, {"instead_of": driver.children[1].pk})

    assert here(driver) == [0, 2, 3]


def test_a_notice_names_its_child_and_a_question_waits_for_them_to_take_the_tablet(driver):
    driver.start()
    writer = driver.tables[0].players[0].student
    driver.set_hand(writer, "katsberoin")
    driver.move(writer, type="build", letters="KAT")
    assert f"{writer.short_name}: Good try!" in words_on(driver.tablet.get(f"/play/{driver.id}/"))

    for _ in range(3 * 3 - 1):  # each child's part of each pass
        driver.end_moments()

    page = words_on(driver.tablet.get(f"/play/{driver.id}/"))
    assert page.index(f"I am {writer.short_name}") < page.index("Which word did you mean?")


def test_each_childs_words_are_under_their_own_name_and_the_winner_comes_after(driver):
    driver.start()
    first, second, _ = (player.student for player in driver.tables[0].players)
    for child, letters in ((first, "AT"), (second, "CATS")):
        driver.set_hand(child, "catsberoin")
        driver.move(child, type="build", letters=letters)
    driver.do(lifecycle.end)

    page = words_on(driver.tablet.get(f"/play/{driver.id}/"))
    own, _, winner = page.partition("Most points:")
    assert f"{first.short_name} 2 points at {second.short_name} 4 points cats" in own
    assert winner.startswith(f" 4 points {second.short_name}")
