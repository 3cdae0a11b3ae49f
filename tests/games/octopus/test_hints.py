import pytest

from games.engine.protocol import NotNow
from games.octopus.rules.moves import AskHint, NoHints, PutBack
from games.octopus.rules.state import Hint
from tests.games.octopus.table import Table, holding


def hint(table):
    table.play(AskHint(0))
    return table.view(0).hint


def test_hints_show_the_ending_then_the_blend_then_the_word():
    table = holding("tw st")
    assert hint(table) == Hint(1, more=True, ending="ick")
    assert hint(table) == Hint(2, more=True, ending="ick", blend="st")
    assert hint(table) == Hint(3, ending="ick", blend="st", word="stick")
    assert table.play(AskHint(0)) == []


@pytest.mark.parametrize(("hand", "ending"), [("sc st", "ick"), ("sc", "ot")])
def test_a_hint_is_about_a_familiar_word_if_there_is_one(hand, ending):
    assert hint(holding(hand)).ending == ending


@pytest.mark.parametrize("hand", ["tw", "cr"])
def test_a_hint_says_when_nothing_fits_and_never_gives_a_rude_word(hand):
    assert hint(holding(hand)) == Hint(nothing_fits=True)


def test_hints_start_again_when_the_hand_changes():
    table = holding("st sn sp")
    hint(table)
    table.join("st", "ick")
    assert table.view(0).hint is None
    assert hint(table) == Hint(1, more=True, ending="ap")
    table.play(PutBack(0, "sn"))
    assert hint(table) == Hint(1, more=True, ending="ot")


@pytest.mark.parametrize(("spin", "space"), [(6, "4.6"), (2, "1.2"), (3, "4.3")])
def test_a_hint_points_to_or_toward_a_tip_that_helps(spin, space):
    table = Table(tips={0: "tw", 4: "cl st", 5: "sc"}).spin(spin)
    assert hint(table) == Hint(space=space)


def test_a_hint_points_to_a_blend_worth_taking():
    table = Table("ick", "ap:fl,tr,sn").spin("blend")
    assert hint(table) == Hint(owner=1, ending="ap", blend="tr")
    assert hint(Table("ick", "ap:fl").spin("blend")) == Hint(nothing_fits=True)


def test_a_hint_points_to_an_ending_that_the_board_can_fill():
    assert hint(Table(chest="in og um").spin("ending")) == Hint(ending="og")


def test_there_is_no_hint_for_spinning():
    with pytest.raises(NotNow):
        hint(Table())


def test_the_teacher_can_turn_hints_off():
    table = holding("cl")
    table.hints = False
    with pytest.raises(NoHints):
        hint(table)
