import re

import pytest
from django.contrib.staticfiles import finders

from games.catalog import CATALOG, GAMES
from tests.harness.processes import ROOT

SHARED = ROOT / "static" / "css"


@pytest.mark.parametrize("code", CATALOG)
def test_no_shared_stylesheet_names_an_activity(code):
    naming = [path.name for path in SHARED.rglob("*.css") if f"game-{code}" in path.read_text()]
    assert naming == []


def test_templates_link_exactly_the_shared_stylesheets_that_exist():
    pages = "".join(path.read_text("utf-8") for path in (ROOT / "templates").rglob("*.html"))
    existing = {path.relative_to(SHARED).as_posix() for path in SHARED.rglob("*.css")}
    assert set(re.findall(r"static 'css/(.+?)'", pages)) == existing


@pytest.mark.parametrize("code", GAMES)
def test_every_stylesheet_that_a_game_lists_is_found(code):
    game = GAMES[code]
    paths = [*game.stylesheet_paths, *game.page_stylesheet_paths, *game.paper_stylesheet_paths]
    assert [path for path in paths if not finders.find(path)] == []
