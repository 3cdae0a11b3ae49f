"""No page and no tap asks the database more often for a larger class or a longer past."""

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.access import JoinedTablet
from games.realtime.reader import TableReader
from games.views.student.screen import render_tablet
from tests.games.driver import make_class
from tests.speed import past
from tests.speed.tour import Tour

# What a whole class does at once has no room to spare. A transaction's BEGIN and COMMIT count.
TAP_CEILINGS = {"draft": 4, "move": 9, "push": 2}
LIVE_SCREENS = {"play", "play-screen", "projector", "projector-screen"}
LIVE_SCREEN_CEILING, PAGE_CEILING = 9, 20


def count(work, *, begin_and_commit=False):
    """Inside a test, SAVEPOINT and RELEASE SAVEPOINT stand for BEGIN and COMMIT."""
    with CaptureQueriesContext(connection) as queries:
        work()
    return sum(begin_and_commit or "SAVEPOINT" not in query["sql"] for query in queries)


def count_taps(tour):
    driver, child = tour.driver, tour.driver.children[0]
    driver.set_hand(child, "cat")
    form = driver.form(child, type="build", letters="CAT", sequence=1)
    table = [JoinedTablet(driver.id, player.tablet_id) for player in driver.table(child).players]
    reading = TableReader(driver.table(child).table.pk)

    def tap(route):
        return count(
            lambda: tour.child.post(reverse(route, args=[driver.id]), form), begin_and_commit=True
        )

    counts = {"draft": tap("draft"), "move": tap("move")}
    assert driver.attempts(child).get().written == "cat"
    return counts | {"push": count(lambda: [render_tablet(each, reading) for each in table])}


def count_all(*, children, earlier_sessions):
    played = past.play(make_class(children), rounds=1)
    past.repeat(played, earlier_sessions)
    tour = Tour(played)
    return {name: count(visit) for name, visit in tour.pages().items()} | count_taps(tour)


def ceiling(name):
    return TAP_CEILINGS.get(name, LIVE_SCREEN_CEILING if name in LIVE_SCREENS else PAGE_CEILING)


def test_queries_stay_under_their_ceilings_and_do_not_grow(db, time_machine):
    time_machine.move_to("2027-03-01 15:00Z", tick=False)  # or a slow run would end the pass
    small = count_all(children=4, earlier_sessions=1)
    large = count_all(children=32, earlier_sessions=4)

    assert {*TAP_CEILINGS, *LIVE_SCREENS, "class-reports", "parent-report"} <= small.keys()
    assert large.keys() == small.keys()
    assert {name: number for name, number in small.items() if number > ceiling(name)} == {}
    assert {name: (small[name], large[name]) for name in small if large[name] > small[name]} == {}
