"""Setting a session up with a list, with patterns, or with cards of the teacher's own."""

import re
from html import unescape

import pytest
from django.test import Client

from classrooms.models import WordList
from classrooms.weeks.planning import set_week
from classrooms.word_lists import services
from classrooms.word_lists.parser import read_text
from games.models import GameSession
from games.octopus.rules.options import BLENDS, ENDINGS
from tests.classrooms.class_helpers import text_of, url
from tests.games.driver import make_class
from words.lexicon import standard_lexicon

GAMES = ["peas", "octopus"]


class SetUpPage:
    def __init__(self):
        self.classroom = make_class(2)
        self.client = Client(SERVER_NAME="localhost")
        self.client.force_login(self.classroom.teachers.get())

    def save(self, text="", skills=()):
        word_list = WordList(author=self.classroom.teachers.get())
        entries = read_text(text, standard_lexicon()).entries
        services.save_list(
            word_list, classroom=self.classroom, name="List", entries=entries, skills=skills
        )
        set_week(self.classroom.groups.get(), word_list)
        return word_list.pk

    def open(self, game):
        self.address = url("new-session", self.classroom, game)
        self.page = self.client.get(self.address)
        return self

    def tap(self, game, **fields):
        """Ask for a game in one tap, with no form."""
        self.address = url("new-session", self.classroom, game)
        self.page = self.client.post(self.address, fields)
        if self.page.status_code == 302 and "?" in self.page.url:
            self.page = self.client.get(self.page.url)

    def fields(self):
        html = self.page.text
        found = re.findall(r'name="(seed|warned|offered|focus)" value="([^"]*)"', html)
        found += re.findall(r'<textarea id="(\w+)"[^>]*>([^<]*)', html)
        found += [("list", pk) for pk in re.findall(r'<option value="(\d+)" selected>List', html)]
        return {name: unescape(value) for name, value in found}

    def send(self, **changes):
        self.page = self.client.post(self.address, {**self.fields(), **changes})

    def look(self, **changes):
        self.send(look=1, **changes)
        return text_of(self.page)


@pytest.fixture
def setup(db):
    return SetUpPage()


def options():
    return GameSession.objects.get().options


@pytest.mark.parametrize("game", GAMES)
def test_the_printed_game_stays_the_default_beside_this_weeks_list(setup, game):
    setup.save("frog, crab")

    setup.open(game).send()

    assert not any(options().get(name) for name in ("words", "skills", "blends", "endings"))


def test_one_tap_deals_pea_pods_for_this_weeks_list(setup):
    pk = setup.save("frog, quiz", ["short-e"])

    setup.tap("peas", list=pk)

    assert (options()["words"], options()["skills"]) == (["frog", "quiz"], [["short-e", 1]])
    assert options()["checking"] == "coach"


def test_one_tap_builds_an_octopus_deck_for_this_weeks_list(setup):
    setup.tap("octopus", list=setup.save("shed, string"))

    assert {"sh", "str"} <= set(options()["blends"])
    assert {"ed", "ing"} <= set(options()["endings"])


@pytest.mark.parametrize("game", GAMES)
def test_words_that_a_game_cannot_hold_are_named_before_it_starts(setup, game):
    setup.tap(game, list=setup.save("frog, hippopotamus, zorp"))

    assert not GameSession.objects.exists()
    assert re.search("leaves these out:.*hippopotamus.*zorp", text_of(setup.page))
    setup.send()
    assert GameSession.objects.get().game == game


def test_she_plays_the_deck_that_she_saw(setup):
    setup.open("octopus").look(focus="GR, str- sh ack –ing", offered="")
    seen = setup.fields()

    setup.send()

    assert options()["blends"] == seen["blends"].split()
    assert options()["endings"] == seen["endings"].split()
    assert {"gr", "str", "sh", "ack", "ing"} <= {*options()["blends"], *options()["endings"]}


def test_an_untouched_deck_follows_the_length_of_the_game(setup):
    setup.open("octopus").look(focus="gr", offered="")

    setup.send(short="True")

    assert len(options()["blends"]) == 16


def test_she_edits_both_kinds_of_card_and_is_warned_of_idle_and_rude_ones(setup):
    blends, endings = [*BLENDS, "thr", "zh"], [*ENDINGS, "ee", "uzk"]

    text = setup.open("octopus").look(blends=", ".join(blends).upper(), endings=" -".join(endings))

    assert "any other card: zh- -uzk" in text
    assert "cr + ap" in text
    assert re.search(r"-ee ?[a-z, ]*three", text)
    assert not GameSession.objects.exists()
    setup.send()
    assert (options()["blends"], options()["endings"]) == (blends, endings)


def test_a_listed_word_whose_card_she_took_out_is_named(setup):
    setup.tap("octopus", list=setup.save("shed, at"))

    setup.send(blends=" ".join(BLENDS))

    assert "shed. These cards cannot make it." in text_of(setup.page)
    assert not GameSession.objects.exists()


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"blends": "gr st"}, "8 to 24 beginning cards"),
        ({"endings": ""}, "12 to 30 ending cards"),
        ({"blends": " ".join([*BLENDS, "<b>"])}, "“<b>” can’t be a beginning card"),
        ({"endings": " ".join([*ENDINGS, "a\0"])}, "can’t be an ending card"),
        ({"endings": " ".join([*ENDINGS, "arse"])}, "rude word"),
        ({"blends": "gr " * 9000}, "8 to 24 beginning cards"),
        ({"focus": "gr (.*"}, "patterns of one to five letters"),
        ({"focus": "gr " * 25}, "up to 24 patterns"),
        ({"list": "9" * 30}, "no longer here"),
        ({"list": "\0"}, "no longer here"),
    ],
)
def test_choices_that_cannot_be_played_say_why_and_start_nothing(setup, fields, message):
    setup.open("octopus").send(**fields)

    assert message in text_of(setup.page)
    assert not GameSession.objects.exists()


def test_another_teachers_list_cannot_be_played(setup):
    setup.tap("peas", list=SetUpPage().save("walrus"))

    assert "walrus" not in setup.page.text
    assert not GameSession.objects.exists()
