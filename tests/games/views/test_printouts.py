"""A session's pieces on paper."""

import re
from collections import Counter

import pytest
from django.test import Client

from classrooms.word_lists.rulings import rule_on
from games.octopus.rules.setup import BLENDS, ENDINGS, SECOND_COPIES
from games.peas.rules.options import BAG
from tests.classrooms.class_helpers import text_of, url
from tests.games.class_session import Lesson, make_class

pytestmark = pytest.mark.django_db


def paper(lesson, classroom=None, **query):
    client = Client(SERVER_NAME="localhost")
    client.force_login((classroom or lesson.classroom).teachers.get())
    return client.get(url("session-paper", lesson.id), query)


def blends_on(page):
    return re.findall(r'paper-blend">(\w+)', page.text)


def peas_on(page):
    return Counter(re.findall(r"<span><b>(\w)</b>", page.text))


def test_every_card_is_printed_with_the_words_on_its_back():
    lesson = Lesson("octopus")
    rule_on(classroom=lesson.classroom, text="slap", accepted=False)

    page = paper(lesson)

    assert blends_on(page) == [*BLENDS, *SECOND_COPIES]
    assert re.findall(r'"front">(\w+)', page.text) == list(ENDINGS)
    assert "ap clap flap snap swap trap" in text_of(page)


def test_the_spinner_on_paper_follows_the_rules_chosen():
    assert "take a blend" in paper(Lesson("octopus")).text
    assert "spin again" in paper(Lesson("octopus", options={"taking": False})).text


def test_each_of_four_players_gets_a_pod_and_a_bag_of_peas():
    page = paper(Lesson("peas"))

    assert page.text.count("paper-pod") == 4
    assert peas_on(page) == Counter(BAG * 4)


def test_paper_peas_can_spell_every_star_word():
    page = paper(Lesson("peas", options={"words": ("jazz", "puppy")}))

    assert peas_on(page) >= Counter("jazzpuppy" * 4)
    assert peas_on(page).total() < 4 * 60
    assert "jazz puppy" in text_of(page)


def test_tables_that_differ_get_sets_of_their_own():
    lesson = Lesson("octopus", children=12).begin()
    own = {**lesson.session.options, "blends": ["sh"] * 8}
    lesson.session.tables.filter(number=2).update(options=own)

    assert "Tables 1, 3 Table 2" in text_of(paper(lesson))
    assert len(blends_on(paper(lesson))) == 24 + 8
    assert blends_on(paper(lesson, table=2)) == ["sh"] * 8


def test_only_the_classs_teachers_can_print_its_pieces():
    assert paper(Lesson("peas"), make_class(1)).status_code == 404
