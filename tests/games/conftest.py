from datetime import UTC, datetime
from functools import partial

import pytest

from tests.games.driver import SessionDriver


@pytest.fixture
def make_driver(db, time_machine):
    """Makes a Lesson, on a school morning whose clock moves only when the test says so."""
    time_machine.move_to(datetime(2027, 3, 1, 15, tzinfo=UTC), tick=False)
    return partial(SessionDriver, clock=time_machine)
