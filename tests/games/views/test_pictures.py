"""Where children are shown a word's picture."""

import pytest

from games.engine.practice import PracticeWord
from tests.games.views.browsers import tablets_of, teacher_of, token_on
from tests.games.views.test_bonus_words import children_of
from words.pictures import picture_of


def shows(page, word):
    return f'src="/static/{picture_of(word)}"' in page.text


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"recorded": True},
        {"recorded": True, "placement": True},
    ],
)
def test_a_child_who_is_asked_for_a_word_sees_its_picture_and_no_other(make_driver, options):
    driver = make_driver("check", children=2, options={"words": ("crab", "ship"), **options})
    mine, _ = tablets_of(driver)
    assert not shows(mine.get(f"/play/{driver.id}/screen/"), "crab")
    driver.start()

    page = mine.get(f"/play/{driver.id}/screen/")

    assert shows(page, "crab")
    assert not shows(page, "ship")
    assert "crab" not in page.text


@pytest.mark.parametrize("recorded", [False, True])
def test_the_projector_shows_the_picture_only_when_the_class_spells_together(make_driver, recorded):
    driver = make_driver("check", children=2, options={"words": ("crab",), "recorded": recorded})
    tablets_of(driver)
    driver.start()

    page = teacher_of(driver).get(f"/sessions/{driver.id}/")

    assert shows(page, "crab") is not recorded
    assert "crab" not in page.text


def test_a_practiced_word_keeps_its_picture_in_the_result(make_driver):
    options = {"words": (PracticeWord(word="crab"),)}
    driver = make_driver("spell", children=1, options=options)
    [mine] = tablets_of(driver)
    driver.start()
    page = mine.get(f"/play/{driver.id}/screen/")

    for move in ({"type": "spell", "letters": "crab"}, {"type": "next"}):
        assert shows(page, "crab")
        page = mine.post(f"/play/{driver.id}/move/", {"token": token_on(page), **move})

    assert 'id="result"' in page.text
    assert shows(page, "crab")
    assert f'data-picture="/static/{picture_of("crab")}"' in page.text


def test_a_bonus_word_to_spell_has_its_picture(make_driver):
    waiter = children_of(make_driver("octopus", 2))[1]
    waiter.ask_for(word="crab")
    assert shows(waiter.screen(), "crab")


def test_a_bonus_word_to_build_has_its_picture(make_driver):
    builder = children_of(make_driver("peas", 2))[0]
    builder.driver.set_hand(builder.student, "catkpsberi")
    builder.ask_for(move_word="cat")
    assert shows(builder.screen(), "cat")
