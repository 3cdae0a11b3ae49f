"""Bookmarks and cards that were replaced, or whose class or child is archived."""

import pytest
from django.urls import reverse

from classrooms.models import WrongGuess
from classrooms.roster import cards, classrooms, enrollment
from games.sessions import lifecycle
from tests.games.views.browsers import stranger, words_on


@pytest.fixture
def driver(make_driver):
    return make_driver(children=2)


def test_a_replaced_bookmark_shuts_out_a_device_that_once_joined(driver):
    device, classroom = stranger(), driver.classroom
    page = device.post(reverse("confirm", args=[driver.session.code, driver.children[0].pk])).url
    old = reverse("bookmark", args=[classroom.bookmark])
    driver.start().do(lifecycle.end)
    assert device.get(reverse("next-game")).url == old

    classrooms.replace_bookmark(classroom)

    for hours in (0, 24):  # while the result is shown, and later
        driver.sleep(hours * 60 * 60)
        for path in (old, page, reverse("join"), reverse("next-game")):
            answer = device.get(path, follow=True)
            assert classroom.bookmark not in answer.text + answer.request["PATH_INFO"]


@pytest.mark.parametrize(
    ("link", "change", "message", "guesses"),
    [
        ("bookmark", lambda child: classrooms.replace_bookmark(child.classroom), "is old", 1),
        ("bookmark", lambda child: classrooms.archive_classroom(child.classroom), "archived", 0),
        ("card", cards.replace_card, "is old", 1),
        ("card", lambda child: classrooms.archive_classroom(child.classroom), "Open it", 0),
        ("card", enrollment.archive_student, "Restore them under Students", 0),
    ],
)
def test_a_waiting_tablet_says_why_its_link_is_dead_and_stops_asking(
    driver, link, change, message, guesses
):
    child, tablet = driver.children[0], stranger()
    driver.do(lifecycle.end)
    secret = cards.card_of(child).token if link == "card" else child.classroom.bookmark
    path = reverse(link, args=[secret])
    assert "hx-get" in tablet.get(path).text

    change(child)
    page = tablet.get(tablet.get(path, headers={"HX-Request": "true"})["HX-Redirect"])

    assert message in words_on(page)
    assert "hx-get" not in page.text
    assert WrongGuess.objects.values("at").distinct().count() == guesses
