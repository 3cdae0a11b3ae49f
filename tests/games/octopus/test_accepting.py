"""A teacher's "that is a word" corrects a try that was just refused."""

from games.engine.protocol import AcceptWord
from games.octopus.rules.moves import GiveBack, PutBack, Take
from tests.games.octopus.table import Table, holding

TWAP = AcceptWord("twap")


def missed(blends, **rest):
    table = holding(blends, **rest)
    table.join("tw", "ap")
    return table


def test_a_blend_still_in_hand_goes_on_the_card():
    table = missed("tw sw")
    table.play(TWAP)
    assert (table.cards(0), table.view().hand) == ("ap:tw ick ot", ("sw",))
    assert table.view(0).last_try.right
    assert table.play(TWAP) == []


def test_a_correction_that_empties_the_hand_ends_the_turn():
    table = missed("tw")
    table.play(TWAP)
    assert (table.cards(0), table.mover) == ("ap:tw ick ot og", 1)


def test_a_blend_put_back_is_fetched_without_disturbing_the_next_player():
    table = missed("tw")
    table.play(PutBack(0, "tw", 7))
    turn = table.spin(3).state.turn
    table.play(TWAP)
    assert (table.cards(0), table.state.tips[7]) == ("ap:tw ick ot og", ("fr",))
    assert table.state.turn == turn


def test_an_attempt_can_be_corrected_until_its_player_finishes_another_turn():
    soon, late = missed("tw"), missed("tw")
    for table in soon, late:
        table.play(PutBack(0))
        table.idle()
    assert soon.play(TWAP)
    assert late.idle().play(TWAP) == []


def test_an_ending_built_on_since_is_left_alone():
    table = missed("tw cl")
    table.join("cl", "ap")
    assert table.play(TWAP) == []


def test_a_blend_that_another_player_holds_is_left_alone():
    table = missed("tw")
    table.play(PutBack(0, "tw", 2))
    assert table.visit(2).play(TWAP) == []


def test_a_blend_used_elsewhere_is_not_replaced_by_its_twin():
    table = holding("st tw", spare="st")
    table.join("st", "ap")
    table.join("st", "ick")
    assert table.play(AcceptWord("stap")) == []


def test_a_taken_blend_is_corrected_only_while_in_hand():
    holds, gave = (Table("ap", "ug:pl", spare="pl").spin("blend") for _ in range(2))
    for table in holds, gave:
        table.play(Take(0, 1, "ug", "pl"))
        table.join("pl", "ap")
    holds.play(AcceptWord("plap"))
    assert (holds.cards(0), holds.cards(1), holds.mover) == ("ap:pl", "ug", 1)
    gave.play(GiveBack(0))
    assert gave.play(AcceptWord("plap")) == []


def test_a_word_that_nobody_tried_changes_nothing():
    assert holding("tw").play(TWAP) == []


def test_o14_a_correction_that_empties_the_board_ends_the_game():
    table = missed("tw st", spare="")
    table.join("st", "ick")
    table.play(PutBack(0))
    table.play(TWAP)
    assert table.view().finish == "board-empty"
