"""A new game needs its own folders and one call of `catalog.register`, which `toy` makes."""

import json
import re
from html import unescape
from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

from classrooms.models import Attempt
from classrooms.reports import services
from games.models import GameSession
from tests.games.driver import make_class
from tests.games.views.browsers import signed_in, stranger, token_on, words_on

STYLESHEET = "/static/games/toy/vowels.css"


class Room:
    """A teacher and two children, who use only the site's pages."""

    def __init__(self):
        self.classroom = make_class(2)
        self.children = list(self.classroom.students.all())
        self.teacher = signed_in(self.classroom.teachers.get())
        self.tablets = [stranger() for _ in self.children]

    def start(self):
        address = reverse("new-session", args=[self.classroom.pk, "toy"])
        self.teacher.post(address, {"preset": "gentle"})
        self.session = GameSession.objects.get()
        for tablet, child in zip(self.tablets, self.children, strict=True):
            tablet.post(reverse("confirm", args=[self.session.code, child.pk]))
        self.teacher.post(self.url("projector-do", "start"))
        return self

    def url(self, name, *more):
        return reverse(name, args=[self.session.pk, *more])

    def play_to_the_end(self):
        """Each child taps the first vowel, which makes a word of every frame."""
        for tablet in self.tablets * 3:
            page = tablet.get(self.url("play"))
            tablet.post(self.url("move"), {**first_move_on(page), "token": token_on(page)})
        return self


def first_move_on(page):
    return json.loads(unescape(re.search(r'hx-vals="([^"]*fill[^"]*)"', page.text)[1]))


@pytest.fixture
def room(db, toy):
    return Room()


def test_a_game_is_offered_only_once_it_is_registered(db, request):
    room = Room()
    play_page = reverse("classroom", args=[room.classroom.pk])
    assert "Missing Vowel" not in room.teacher.get(play_page).text

    request.getfixturevalue("toy")

    assert "Missing Vowel Fill the gap to make a word." in words_on(room.teacher.get(play_page))


def test_its_set_up_form_shows_its_menu(room):
    page = room.teacher.get(reverse("new-session", args=[room.classroom.pk, "toy"]))

    assert "Time for a word" in page.text


def test_children_join_and_play_it_to_the_end(room):
    room.start().play_to_the_end()

    for tablet in room.tablets:
        assert "You won!" in tablet.get(room.url("play")).text
    assert "Child 01" in room.teacher.get(room.url("projector")).text
    assert GameSession.objects.get().status == "ended"


@pytest.mark.parametrize("query", ["", "?table=1", "?table=1&part=0"])
def test_the_projector_shows_its_tile_with_its_own_filter(room, query):
    page = room.start().teacher.get(room.url("projector") + query)

    assert re.search(r'"vowel-frame">\w _ \w<', page.text)


def test_the_console_and_the_paper_version_render(room):
    room.start()

    assert "Room 1: Missing Vowel" in words_on(room.teacher.get(room.url("console")))
    assert "Draw 3 words" in room.teacher.get(room.url("session-paper")).text


@pytest.mark.parametrize("address", ["/rules/", "/rules/toy/"])
def test_anyone_can_read_its_rules(room, address):
    assert "A real word is a point." in stranger().get(address).text


def test_anyone_can_follow_its_tutorial(room):
    learner = stranger()
    page = learner.get("/rules/toy/learn/")
    assert "Make the word hat." in page.text

    page = learner.post("/rules/toy/learn/", {**first_move_on(page), "token": token_on(page)})

    assert "Now you are ready to play!" in page.text


def test_a_tablet_is_served_its_stylesheet_and_no_other_games_files(room):
    tablet = room.start().tablets[0]

    assert re.findall(r'"(/static/games/[^"]*)"', tablet.get(room.url("play")).text) == [STYLESHEET]
    assert b".vowel-frame" in b"".join(tablet.get(STYLESHEET).streaming_content)


def test_its_attempts_reach_the_childs_report(room):
    child = room.start().play_to_the_end().children[0]
    services.build_pending_reports()

    written = list(Attempt.objects.filter(student=child).values_list("written", flat=True))

    assert len(written) == 3
    assert set(services.latest_report(child).detail.words_made) == set(written)


def test_simulate_plays_it(toy):
    out = StringIO()

    call_command("simulate", "toy", "--seats", "3", stdout=out)

    assert json.loads(out.getvalue()) == {"seats": 3, "scores": [5, 5, 5]}
