"""A child's garden on their tablet."""

import pytest
from django.utils import timezone

from games.sessions import solo
from tests.classrooms.families.histories import dictate
from tests.games.driver import SessionDriver, make_class
from tests.games.views.browsers import holding, stranger

POLL = {"HX-Request": "true"}


class Station:
    """One tablet in Today. The child has spelled duck, and a friend has spelled train."""

    def __init__(self):
        classroom = make_class(2)
        self.child, self.friend = classroom.students.all()
        dictate(self.child, "duck")
        dictate(self.friend, "train")
        self.session, self.tablet = solo.open_solo(classroom, timezone.now()), stranger()
        self.base = self.sign_in(self.child)
        self.garden = f"{self.base}garden/"

    def sign_in(self, student):
        return self.tablet.post(f"/join/{self.session.code}/{student.pk}/").url

    def poll(self):
        return self.tablet.get(self.garden, {"student": self.child.pk}, headers=POLL)


@pytest.fixture
def station(db):
    return Station()


@pytest.mark.parametrize("bed", ["", "0", "99", "-1", "x"])
def test_a_tablet_shows_only_its_own_childs_garden(station, bed):
    page = station.tablet.get(station.garden, {"bed": bed, "student": station.friend.pk}).text

    assert 'data-word="duck"' in page
    assert 'data-word="train"' not in page
    assert "Tap a plant to hear your words." in page


def test_a_child_with_no_tries_is_told_how_to_begin(station):
    station.child.attempts.all().delete()

    assert "Spell some words" in station.tablet.get(station.garden).text


def test_no_other_tablet_opens_it(station):
    assert stranger().get(station.garden).url == "/join/"


def test_an_open_garden_closes_when_the_next_child_takes_the_tablet(station):
    assert station.poll().status_code == 204

    station.tablet.post(f"{station.base}leave/")
    station.sign_in(station.friend)

    assert station.poll()["HX-Redirect"] == station.base


def test_there_is_no_garden_during_the_classs_game(db):
    game = SessionDriver(children=2)
    tablet = holding(game.join(game.children[0]))

    assert tablet.get(f"/play/{game.id}/garden/").url == f"/play/{game.id}/"
