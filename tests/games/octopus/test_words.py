import pytest

from games.engine.protocol import NotNow, TryAnotherWord
from games.octopus.rules import RULES
from games.octopus.rules.moves import (
    AlreadyMade,
    GiveBack,
    NoSuchTip,
    NotInHand,
    NotYourEnding,
    PutBack,
)
from tests.games.octopus.table import LEXICON, Table, holding


def test_o9_all_the_blends_at_a_tip_are_picked_up():
    view = holding("cl st tw").view()
    assert (view.hand, view.tips[0].blends) == (("cl", "st", "tw"), ())


def test_o9_blends_stack_on_an_ending():
    table = holding("fl cl tw")
    table.join("fl", "ap")
    table.join("cl", "ap")
    assert table.view().seats[0].cards[0].words == ("flap", "clap")
    assert table.view().hand == ("tw",)


def test_o9_any_dictionary_word_counts():
    table = holding("sc tw")
    table.join("sc", "ot")
    assert table.cards(0) == "ap ick ot:sc"


def test_o9_a_card_does_not_take_the_same_word_twice():
    with pytest.raises(AlreadyMade):
        holding("fl", "ap:fl,cl", "ug").join("fl", "ap")


def test_o9_two_cards_with_one_ending_each_take_the_word():
    table = holding("fl fl tw", "ap ap", "ug")
    table.join("fl", "ap")
    table.join("fl", "ap")
    assert table.cards(0) == "ap:fl ap:fl"


def test_o9_a_word_is_made_from_your_hand_and_your_own_ending():
    with pytest.raises(NotInHand):
        holding("pl").join("cl", "ap")
    with pytest.raises(NotYourEnding):
        holding("pl").join("pl", "ug")


def test_o10_each_unused_blend_goes_to_a_tip_of_your_choice():
    table = holding("tw sw")
    table.play(PutBack(0, "sw", 7))
    assert table.mover == 0
    table.play(PutBack(0, "tw", 2))
    assert (table.state.tips[7], table.state.tips[2], table.mover) == (("fr", "sw"), ("tw",), 1)


def test_o10_all_unused_blends_can_go_to_one_tip_at_once():
    table = holding("tw sw sw")
    table.play(PutBack(0, "", 3))
    assert (table.state.tips[3], table.mover) == (("tw", "sw", "sw"), 1)


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        (PutBack(0, "tw", 8), NoSuchTip),
        (PutBack(0, "tw", -1), NoSuchTip),
        (PutBack(0, "cl", 1), NotInHand),
        (GiveBack(0), NotNow),
    ],
)
def test_o10_only_a_blend_in_hand_goes_back_and_only_to_a_tip(move, refusal):
    with pytest.raises(refusal):
        holding("tw").play(move)


def test_o10_an_empty_hand_sends_you_home_with_the_top_ending():
    table = holding("cl")
    table.join("cl", "ap")
    assert (table.view().seats[0].space, table.cards(0)) == ("head", "ap:cl ick ot og")


def test_o10_an_empty_tip_sends_you_home_with_the_top_ending():
    table = Table().visit(0)
    assert (table.view().seats[0].space, table.cards(0)) == ("head", "ap ick ot og")
    assert (table.mover, table.news()) == (1, ["spun", "empty-tip", "drew-ending"])


def test_o15_blends_score_and_bare_endings_cost():
    assert RULES.scores(Table("ap:fl,cl ick:st ot ug", "og am").state) == (1, -2)


def test_o20_without_the_penalty_bare_endings_cost_nothing():
    assert RULES.scores(Table("ap:fl,cl ick:st ot ug", "og am", penalty=False).state) == (3, 0)


def test_o18_a_wrong_attempt_costs_nothing_and_turns_the_card_over_for_good():
    table = holding("tw")
    before = table.view()
    assert not any(card.turned or card.back for card in table.view(0).me.cards)
    table.join("tw", "ap")
    assert table.view() == before
    table.play(PutBack(0))
    ap, ick, *_ = table.idle().view(0).me.cards
    assert (ap.turned, ap.back, ick.turned) == (True, ("clap", "flap", "snap", "trap"), False)


def test_o18_a_back_lists_only_familiar_words():
    table = holding("tw")
    table.join("tw", "ot")
    assert table.view(0).me.cards[2].back == ("plot", "spot")


def test_a_rude_word_is_turned_away_without_a_trace():
    table = holding("cr")
    before = table.state
    with pytest.raises(TryAnotherWord) as refusal:
        table.join("cr", "ap")
    assert "crap" not in repr(refusal.value)
    assert (table.state, table.attempts) == (before, [])


def test_a_teachers_rulings_hold_from_the_next_play():
    table = holding("tw cl")
    table.lexicon = LEXICON.with_rulings(accepted=["twap"], refused=["clap"])
    with pytest.raises(TryAnotherWord):
        table.join("cl", "ap")
    table.join("tw", "ap")
    assert table.cards(0) == "ap:tw ick ot"
