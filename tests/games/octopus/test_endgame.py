import pytest
from msgspec.structs import replace

from games.engine.protocol import (
    AcceptWord,
    Begin,
    GoOn,
    LastRound,
    NotNow,
    PhaseKind,
    Stop,
    TimeUp,
)
from games.octopus.rules import RULES
from games.octopus.rules.moves import PutBack, Spin, Take
from tests.games.octopus.table import LEXICON, Table, holding


def test_o14_a_word_with_the_last_blend_ends_the_game_with_no_ending_drawn():
    table = holding("cl", spare="")
    table.join("cl", "ap")
    assert (table.view().finish, table.cards(0)) == ("board-empty", "ap:cl ick ot")
    assert RULES.phase(table.state).kind is PhaseKind.OVER


def test_o14_the_last_blend_is_set_aside_when_its_holder_gives_up():
    table = holding("tw", spare="")
    table.join("tw", "ap")
    assert (table.view().step, table.view().last_blend) == ("join", True)
    table.play(PutBack(0))
    assert (table.state.set_aside, table.state.on_board) == (("tw",), ())
    assert (table.view().finish, table.cards(0)) == ("board-empty", "ap ick ot")


def test_o14_using_up_the_last_pile_ends_the_game():
    table = holding("cl st", spare="")
    table.join("cl", "ap")
    table.join("st", "ick")
    assert (table.view().finish, table.cards(0)) == ("board-empty", "ap:cl ick:st ot")


def test_o14_a_blend_left_over_from_the_last_pile_waits_for_its_own_taker():
    table = holding("cl pl", spare="")
    table.join("cl", "ap")
    table.play(PutBack(0, "pl", 3))
    assert (table.view().finish, table.cards(0)) == (None, "ap:cl ick ot og")
    assert table.visit(3).view().last_blend


def test_o15_the_most_points_win_and_ties_share():
    table = Table("ap:fl", "ug", "ot:sp")
    assert table.view().winners == ()
    table.play(Stop())
    assert table.view().winners == (0, 2)


@pytest.mark.parametrize(
    ("board", "chest", "finish"),
    [
        pytest.param("tw sw", "", "nothing-fits", id="nothing fits"),
        pytest.param("tw cr", "", "nothing-fits", id="only a rude word"),
        pytest.param("tw fl", "", "nothing-fits", id="only a word already made"),
        pytest.param("tw sw", "um", None, id="an ending in the chest"),
        pytest.param("tw pl", "", None, id="a word for another player"),
        pytest.param("tw gr", "", None, id="an unfamiliar word"),
    ],
)
def test_o17_the_game_ends_when_the_chest_is_empty_and_nothing_fits(board, chest, finish):
    assert Table("ap:fl", "ug og", spare=board, chest=chest).idle().view().finish == finish


def test_o17_a_word_that_the_teacher_accepted_keeps_the_game_going():
    table = Table(spare="tw sw", chest="")
    table.lexicon = LEXICON.with_rulings(accepted=["twap"])
    assert table.idle().view().finish is None


@pytest.mark.parametrize(("first_seat", "turns_left"), [(0, 3), (1, 1), (2, 2)])
def test_o17_the_last_round_gives_everybody_as_many_turns(first_seat, turns_left):
    table = Table("ap", "ug", "ot")
    table.state = replace(table.state, first_seat=first_seat)
    table.play(LastRound())
    assert table.view().last_round
    assert table.play(LastRound()) == []
    finishes = [table.idle().view().finish for _ in range(turns_left)]
    assert finishes == [None] * (turns_left - 1) + ["last-round"]


def test_o19_when_time_runs_out_cards_go_back_and_words_stay():
    table = holding("cl st tw")
    table.join("cl", "ap")
    table.play(TimeUp({0: None}))
    assert (table.state.tips[0], table.cards(0)) == (("st", "tw"), "ap:cl ick ot")
    assert (table.view().seats[0].space, table.mover) == ("head", 1)
    assert "time-ran-out" in table.news()
    assert [attempt.outcome for attempt in table.attempts] == ["right"]


def test_o19_a_taken_blend_goes_back_to_its_very_place():
    table = Table("ick", "ap:fl,cl,sn", markers=["2.3"]).spin("blend")
    table.play(Take(0, 1, "ap", "cl"))
    table.play(TimeUp({0: None}))
    assert (table.cards(1), table.view().seats[0].space) == ("ap:fl,cl,sn", "2.3")


def test_o19_the_last_blend_goes_back_too():
    table = holding("cl", spare="")
    table.play(TimeUp({0: None}))
    assert (table.state.tips[0], table.view().finish) == (("cl",), None)


@pytest.mark.parametrize("says", [3, "blend", "ending"])
def test_o19_time_can_run_out_while_choosing(says):
    table = Table("ap", "ug:pl", markers=["2.3"]).spin(says)
    before = table.state
    table.play(TimeUp({0: None}))
    assert (table.state.players, table.state.chest) == (before.players, before.chest)
    assert (table.mover, table.view().step) == (1, "spin")


def test_o19_another_seats_buzzer_does_nothing():
    assert Table().play(TimeUp({1: None})) == []


def test_stopping_ends_the_game_at_once_with_cards_back_where_they_lay():
    table = holding("cl st")
    table.join("cl", "ap")
    table.play(Stop())
    view = table.view()
    assert (view.finish, view.hand, view.tips[0].blends) == ("stopped", (), ("st",))
    assert (view.mover, view.seats[0].space) == (None, "head")


def test_nothing_changes_a_finished_game():
    table = holding("tw")
    table.join("tw", "ap")
    table.play(Stop())
    for command in Begin(), GoOn(), TimeUp({0: None}), LastRound(), Stop(), AcceptWord("twap"):
        assert table.play(command) == []
    with pytest.raises(NotNow):
        table.play(Spin(0))
