"""The page around a screen, and how views answer htmx."""

import re

import jinja2
import pytest

from games.catalog import CATALOG, GAMES
from games.views.screens import render_partial
from tests.games.views.browsers import tablets_of

HTMX = {"HX-Request": "true"}


def test_an_undefined_variable_in_a_screen_fails_in_tests():
    with pytest.raises(jinja2.UndefinedError, match="session"):
        render_partial("parts/_paused", {})


@pytest.mark.parametrize("game", GAMES)
def test_a_screen_takes_no_id_that_its_page_has(make_driver, game):
    driver = make_driver(game, children=2)
    tablet, _ = tablets_of(driver)

    ids = re.findall(r' id="([^"]+)"', tablet.get(f"/play/{driver.start().id}/").text)

    assert sorted(ids) == sorted(set(ids))


@pytest.mark.parametrize("game", GAMES)
def test_a_tablet_loads_the_scripts_of_its_own_game_and_no_other(make_driver, game):
    driver = make_driver(game, children=2)
    tablet, _ = tablets_of(driver)

    page = tablet.get(f"/play/{driver.id}/").text

    loaded = [path for each in CATALOG.values() for path in each.script_paths if path in page]
    assert loaded == GAMES[game].script_paths


def test_a_tablet_in_the_tutorial_is_sent_to_the_game_once_it_starts(make_driver):
    driver = make_driver(children=2)
    tablet, _ = tablets_of(driver)
    tutorial = f"/play/{driver.id}/learn/"
    assert tablet.get(tutorial, headers=HTMX).status_code == 204

    driver.start()

    assert tablet.get(tutorial, headers=HTMX)["HX-Redirect"] == f"/play/{driver.id}/"
