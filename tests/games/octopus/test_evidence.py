import pytest

from games.engine.protocol import Outcome, SeatAttempt, Task
from games.octopus.rules.moves import AskHint, GiveBack, Go, PutBack, Take
from tests.games.octopus.table import Table, holding


def test_a_join_records_the_blend_the_ending_and_the_choices():
    table = holding("tw st")
    table.join("st", "ick")
    assert table.attempts == [
        SeatAttempt(
            seat=0,
            task=Task.BLEND_BUILDING,
            written="stick",
            outcome=Outcome.RIGHT,
            laid=(0, 1),
            intended="stick",
            blend="st",
            given="ick",
            choices=("tw", "st"),
        )
    ]


def test_o18_attempts_on_a_turned_card_are_aided_and_a_blend_has_one_first_attempt():
    table = holding("st cl tw")
    table.join("st", "ap")
    table.join("st", "ick")
    table.join("cl", "ap")
    assert [(t.written, t.outcome, t.first_try, t.aided) for t in table.attempts] == [
        ("stap", "wrong", True, False),
        ("stick", "right", False, False),
        ("clap", "right", True, True),
    ]


def test_a_hint_makes_the_rest_of_that_turn_aided():
    table = Table(tips={0: "st cl", 1: "sp"}).spin(6)
    table.play(AskHint(0))
    table.play(Go(0, "0.6"))
    table.join("st", "ick")
    table.join("cl", "ap")
    table.idle().visit(1).join("sp", "ot")
    assert [attempt.aided for attempt in table.attempts] == [True, True, False]


@pytest.mark.parametrize(
    ("hand", "passed_over"),
    [("st tw", ["stick"]), ("st st", ["stick"]), ("sc", []), ("cr", []), ("fl", [])],
)
def test_putting_back_a_blend_that_made_a_new_familiar_word_passes_it_over(hand, passed_over):
    table = holding(hand, "ap:fl ick ot", "ug")
    table.play(PutBack(0))
    assert [(t.outcome, t.intended) for t in table.attempts] == [
        (Outcome.PASSED_OVER, word) for word in passed_over
    ]


def test_giving_back_or_setting_aside_can_pass_a_word_over():
    gave = Table("ick", "ap:tr").spin("blend")
    gave.play(Take(0, 1, "ap", "tr"))
    gave.play(GiveBack(0))
    set_aside = holding("st", spare="")
    set_aside.play(PutBack(0))
    assert [(t.outcome, t.intended) for t in gave.attempts + set_aside.attempts] == [
        (Outcome.PASSED_OVER, "trick"),
        (Outcome.PASSED_OVER, "stick"),
    ]
