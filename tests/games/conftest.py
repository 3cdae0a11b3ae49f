from datetime import UTC, datetime
from functools import partial

import pytest
from django.contrib.staticfiles import finders

from games import catalog
from tests.games.driver import SessionDriver
from tests.games.views.groups import Room


@pytest.fixture
def make_driver(db, time_machine):
    """Makes a SessionDriver, on a school morning whose clock moves only when the test says so."""
    time_machine.move_to(datetime(2027, 3, 1, 15, tzinfo=UTC), tick=False)
    return partial(SessionDriver, clock=time_machine)


@pytest.fixture
def toy(settings):
    """The toy game, registered for this test, with its templates on the template path."""
    activity = catalog.register("tests.games.toy")
    settings.TEMPLATES = [
        {**engine, "DIRS": [*engine["DIRS"], activity.folder / "templates"]}
        for engine in settings.TEMPLATES
    ]
    finders.get_finder.cache_clear()  # as a restart would
    yield activity
    del catalog.CATALOG[activity.code], catalog.GAMES[activity.code]
    finders.get_finder.cache_clear()


@pytest.fixture
def room(make_driver):
    """A class with two spelling groups."""
    return Room(make_driver)
