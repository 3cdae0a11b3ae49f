"""What a child is told in Pea Pods."""

import pytest
from msgspec.structs import replace

from games.engine.narration import LAST_ROUND
from games.engine.protocol import GoOn, LastRound
from games.peas.filters import place_name
from games.peas.rules.moves import AskHint
from games.peas.rules.narration import notices, progress, prompt
from games.peas.rules.options import PRINTED
from tests.games.peas.table import COACH, A, Table


def told(table):
    return [notice.prompt for notice in notices(table.view(A))]


@pytest.mark.parametrize("steps", [1, 2, 3])
def test_every_hint_says_to_tap_done(steps):
    table = Table(hands="catdog")
    for _ in range(steps):
        table.send(AskHint(A))
    line = prompt(table.view(A))
    assert line.text.endswith("Then tap Done.")
    assert line.laid.text == "Now tap Done."
    assert line.holding.detail == line.detail


def test_a_misspelling_is_a_notice_and_the_instruction_says_what_to_do():
    table = Table(COACH)
    table.build(A, "KAT")
    assert [each.text for each in told(table)] == ["That is not a word yet."]
    assert prompt(table.view(A)).text == "Try again. Tap one of your peas."


def test_the_last_round_is_announced_as_it_begins():
    table = Table(replace(PRINTED, rounds=2))
    assert LAST_ROUND not in told(table.end_round())
    table.send(GoOn())
    assert LAST_ROUND in told(table)
    assert progress(table.view(A)) == "Last round, word 1"


def test_a_last_round_that_the_teacher_calls_is_announced_even_in_round_one():
    table = Table()
    table.send(LastRound())
    assert LAST_ROUND in told(table)


def test_a_game_of_one_round_announces_no_last_one():
    assert told(Table(replace(PRINTED, rounds=1))) == []


def test_each_place_on_a_pod_has_a_name_of_its_own():
    assert [place_name(number, "too") for number in range(-2, 5)] == [
        "2 places in front of too",
        "In front of too",
        "On top of t, letter 1",
        "On top of o, letter 2",
        "On top of o, letter 3",
        "In back of too",
        "2 places in back of too",
    ]
