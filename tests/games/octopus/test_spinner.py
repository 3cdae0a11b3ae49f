import pytest

from games.engine.protocol import NotNow
from games.octopus.rules import RULES
from games.octopus.rules.moves import GiveBack, NotInChest, NotThereToTake, Pick, PutBack, Take
from games.octopus.rules.view import Takable
from tests.games.octopus.table import Table


@pytest.fixture
def table():
    return Table("ick ot:sp", "ap:fl,cl,sn ug:pl", markers=["2.3"]).spin("blend")


def test_o12_any_blend_of_another_player_can_be_taken_even_a_buried_one(table):
    assert table.view().takable == (
        *(Takable(1, "ap", blend) for blend in ("fl", "cl", "sn")),
        Takable(1, "ug", "pl"),
    )
    table.play(Take(0, 1, "ap", "cl"))
    assert (table.view().hand, table.view().taken_from) == (("cl",), 1)


def test_o12_a_word_keeps_the_blend_and_the_marker_stays_put(table):
    table.play(Take(0, 1, "ap", "cl"))
    table.join("cl", "ick")
    assert (table.cards(0), table.cards(1)) == ("ick:cl ot:sp", "ap:fl,sn ug:pl")
    assert (table.view().seats[0].space, table.mover) == ("2.3", 1)


def test_o12_a_blend_given_back_returns_to_its_place(table):
    table.play(Take(0, 1, "ap", "cl"))
    table.play(GiveBack(0))
    assert (table.cards(1), table.mover) == ("ap:fl,cl,sn ug:pl", 1)


def test_o12_a_taken_blend_never_goes_on_the_board(table):
    table.play(Take(0, 1, "ap", "cl"))
    with pytest.raises(NotNow):
        table.play(PutBack(0, "cl", 0))


def test_o12_an_ending_left_bare_is_unused_again(table):
    table.play(Take(0, 1, "ug", "pl"))
    table.join("pl", "ot")
    assert RULES.scores(table.state) == (1, 2)


@pytest.mark.parametrize(
    "move", [Take(0, 0, "ot", "sp"), Take(0, 1, "ug", "fl"), Take(0, -1, "ug", "pl")]
)
def test_o12_only_a_blend_that_another_player_has_can_be_taken(table, move):
    with pytest.raises(NotThereToTake):
        table.play(move)


def test_o12_the_turn_passes_if_nobody_else_has_a_blend():
    table = Table("ap:fl", "ug").spin("blend")
    assert (table.mover, table.news()) == (1, ["spun", "nothing-to-take"])


def test_o20_without_taking_the_player_spins_again():
    table = Table("ap", "ug:pl", taking=False).spin("blend")
    assert (table.mover, table.view().step, table.news()[-1]) == (0, "spin", "spin-again")
    view = table.spin(3).view()
    assert (view.step, view.spins, view.spinner[view.face], view.turn) == ("move", 2, 3, 1)


def test_o13_any_ending_can_be_picked_from_the_chest():
    table = Table().spin("ending")
    with pytest.raises(NotInChest):
        table.play(Pick(0, "ug"))
    table.play(Pick(0, "in"))
    assert (table.cards(0), table.state.chest, table.mover) == ("ap ick ot in", ("og", "um"), 1)


def test_o13_the_turn_passes_if_the_chest_is_empty():
    table = Table(chest="", spare="cl").spin("ending")
    assert (table.mover, table.news()) == (1, ["spun", "chest-empty"])
