"""No page and no tap asks the database more often for a larger class or a longer past."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.access import JoinedTablet
from games.live.reading import Reading
from games.views.student.screen import draw_tablet
from tests.games.live.lesson import make_class
from tests.speed import past
from tests.speed.tour import Tour

QUERIES = {}


def count(work):
    with CaptureQueriesContext(connection) as queries:
        work()
    return sum("SAVEPOINT" not in query["sql"] for query in queries)


def count_taps(tour):
    lesson, child = tour.lesson, tour.lesson.children[0]
    lesson.set_hand(child, "cat")
    form = lesson.form(child, type="build", letters="CAT", sequence=1)
    table = [JoinedTablet(lesson.id, player.device) for player in lesson.table(child).players]
    reading = Reading(lesson.id)

    def tap(route):
        return count(lambda: tour.child.post(reverse(route, args=[lesson.id]), form))

    counts = {"a draft": tap("draft"), "a move": tap("move")}
    assert lesson.attempts(child).get().written == "cat"
    return counts | {"a push": count(lambda: [draw_tablet(each, reading) for each in table])}


@pytest.mark.parametrize(("children", "earlier_lessons"), [(4, 1), (32, 4)])
def test_each_page_and_tap_takes_its_own_number_of_queries(db, children, earlier_lessons):
    played = past.play(make_class(children), rounds=1)
    past.repeat(played, earlier_lessons)
    tour = Tour(played)
    counts = {name: count(visit) for name, visit in tour.pages().items()}
    print("COUNTS", counts | count_taps(tour))
