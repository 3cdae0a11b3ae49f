"""No page and no tap asks the database more often for a larger class or a longer past."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.access import JoinedTablet
from games.realtime.reader import SessionReader
from games.views.student.screen import render_tablet
from tests.games.driver import make_class
from tests.speed import past
from tests.speed.tour import Tour

QUERIES = [
    (2, "check-tablets join try try-screen rules game-rules guide forgot-password account"),
    (2, "new-classroom"),
    (3, "projector-guide sign-in"),
    (4, "erase-student add-students export-students new-word-list classroom-settings student"),
    (5, "school word-list move-student merge-student student-card"),
    (6, "session-paper names colleague classroom-adults families class-pdfs family parent-link"),
    (6, "session-list not-yet-taught export-reports student-tries class-cards push"),
    (7, "play play-screen projector-screen new-session confirm card print-class"),
    (7, "preview-parent-page student-pdf draft"),
    (8, "projector home print-student parent-report spelling-map blend-map conference"),
    (8, "word-sorts"),
    (9, "class-reports session-summary students"),
    (10, "class-reports-this-week"),
    (11, "practice-needs student-report student-report-this-week results"),
    (12, "classroom class-words move"),
    (13, "console console-screen"),
    (14, "new-check"),
    (17, "export-student"),
]
QUERIES_OF = {name: number for number, names in QUERIES for name in names.split()}


def count(work):
    with CaptureQueriesContext(connection) as queries:
        work()
    return sum("SAVEPOINT" not in query["sql"] for query in queries)


def count_taps(tour):
    driver, child = tour.driver, tour.driver.children[0]
    driver.set_hand(child, "cat")
    form = driver.form(child, type="build", letters="CAT", sequence=1)
    table = [JoinedTablet(driver.id, player.tablet_id) for player in driver.table(child).players]
    reading = SessionReader(driver.id)

    def tap(route):
        return count(lambda: tour.child.post(reverse(route, args=[driver.id]), form))

    counts = {"draft": tap("draft"), "move": tap("move")}
    assert driver.attempts(child).get().written == "cat"
    return counts | {"push": count(lambda: [render_tablet(each, reading) for each in table])}


@pytest.mark.parametrize(("children", "earlier_lessons"), [(4, 1), (32, 4)])
def test_each_page_and_tap_takes_its_own_number_of_queries(db, children, earlier_lessons):
    played = past.play(make_class(children), rounds=1)
    past.repeat(played, earlier_lessons)
    tour = Tour(played)
    counts = {name: count(visit) for name, visit in tour.pages().items()}
    assert counts | count_taps(tour) == QUERIES_OF
