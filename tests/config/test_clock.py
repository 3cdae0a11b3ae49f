"""The time by which things are deleted."""

from datetime import UTC, datetime, timedelta

import pytest

from config.clock import trusted_now

START = datetime(2027, 3, 1, 15, tzinfo=UTC)


@pytest.mark.parametrize(
    ("clock_says", "trusted"),
    [
        pytest.param([0, 1, 4, 8], [0, 1, 4, 8], id="long weekends"),
        pytest.param([0, 365, 366, 2, 3], [0, 0, 0, 2, 3], id="a year ahead, and put right"),
        pytest.param([0, 365, 200, 201], [0, 0, 0, 0], id="put only partly right"),
        pytest.param([0, 90, 94, 96, 97], [0, 0, 0, 0, 97], id="a summer away"),
        pytest.param([0, 7, 14, 21], [0, 0, 7, 14], id="used once a week"),
        pytest.param([0, 7, 8, 400], [0, 0, 0, 8], id="a leap soon after a holiday"),
        pytest.param([0, -365, 1, 5, 8], [0, -365, -365, -365, 8], id="a year behind"),
    ],
)
def test_a_leap_is_believed_only_once_it_has_lasted_a_week(db, time_machine, clock_says, trusted):
    found = []
    for day in clock_says:
        time_machine.move_to(START + timedelta(days=day), tick=False)
        found.append((trusted_now() - START).days)
    assert found == trusted
