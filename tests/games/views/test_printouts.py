"""A session's pieces on paper."""

import re
from collections import Counter

import pytest
from django.test import Client

from classrooms.word_lists.rulings import rule_on
from games.octopus.rules.options import BLENDS, ENDINGS, SECOND_COPIES
from games.peas.rules.options import BAG
from tests.classrooms.class_helpers import text_of, url
from tests.games.driver import SessionDriver, make_class

pytestmark = pytest.mark.django_db


def paper(driver, classroom=None, **query):
    client = Client(SERVER_NAME="localhost")
    client.force_login((classroom or driver.classroom).teachers.get())
    return client.get(url("session-paper", driver.id), query)


def blends_on(page):
    return re.findall(r'paper-blend">(\w+)', page.text)


def peas_on(page):
    return Counter(re.findall(r"<span><b>(\w)</b>", page.text))


def test_every_card_is_printed_with_the_words_on_its_back():
    driver = SessionDriver("octopus")
    rule_on(classroom=driver.classroom, text="slap", accepted=False)

    page = paper(driver)

    assert blends_on(page) == [*BLENDS, *SECOND_COPIES]
    assert re.findall(r'"front">(\w+)', page.text) == list(ENDINGS)
    assert "ap clap flap snap swap trap" in text_of(page)


def test_the_spinner_on_paper_follows_the_rules_chosen():
    assert "take a blend" in paper(SessionDriver("octopus")).text
    assert "spin again" in paper(SessionDriver("octopus", options={"taking": False})).text


def test_each_of_four_players_gets_a_pod_and_a_bag_of_peas():
    page = paper(SessionDriver("peas"))

    assert page.text.count("paper-pod") == 4
    assert peas_on(page) == Counter(BAG * 4)


def test_paper_peas_can_spell_every_star_word():
    page = paper(SessionDriver("peas", options={"words": ("jazz", "puppy")}))

    assert peas_on(page) >= Counter("jazzpuppy" * 4)
    assert peas_on(page).total() < 4 * 60
    assert "jazz puppy" in text_of(page)


def test_tables_that_differ_get_sets_of_their_own():
    driver = SessionDriver("octopus", children=12).begin()
    own = {**driver.session.options, "blends": ["sh"] * 8}
    driver.session.tables.filter(number=2).update(options=own)

    assert "Tables 1, 3 Table 2" in text_of(paper(driver))
    assert len(blends_on(paper(driver))) == 24 + 8
    assert blends_on(paper(driver, table=2)) == ["sh"] * 8


def test_only_the_classs_teachers_can_print_its_pieces():
    assert paper(SessionDriver("peas"), make_class(1)).status_code == 404
