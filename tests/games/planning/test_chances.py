"""A small run of the measure in docs/measurements.md."""

from collections import Counter
from random import Random

import pytest

from games.catalog import GAMES
from tests.games.planning.simulated import measure


@pytest.mark.parametrize("game", GAMES)
def test_a_tailored_session_gives_three_times_the_attempts_at_weak_skills(game):
    total = sum((measure(game, "skills", Random(seed)) for seed in range(2)), Counter())
    assert total["tailored", "tries"] >= 3 * total["printed", "tries"] > 0
    assert total["tailored", "below zero"] < 0.05 * total["students"]
