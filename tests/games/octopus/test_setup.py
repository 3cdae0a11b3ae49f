from collections import Counter
from random import Random

import pytest

from games.engine.protocol import Begin, Context, Phase, PhaseKind
from games.octopus.rules import RULES
from games.octopus.rules.options import Options
from tests.games.octopus.table import LEXICON, Table


def dealt(seats=4, seed=0, **options):
    setup = RULES.set_up(Options(**options), seats)
    return RULES.replay(
        setup, RULES.decide(RULES.start(setup), Begin(), Context(LEXICON, Random(seed)))
    )


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_o1_three_blends_a_tip_three_endings_a_player_and_markers_on_the_head(seats):
    state = dealt(seats)
    assert [len(tip) for tip in state.tips] == [3] * 8
    assert [(player.space, len(player.cards)) for player in state.players] == [("head", 3)] * seats
    assert len(state.chest) == 24 - 3 * seats


@pytest.mark.parametrize("seats", [1, 5])
def test_o1_a_table_has_two_to_four_seats(seats):
    with pytest.raises(ValueError, match="2 to 4"):
        RULES.set_up(Options(), seats)


def test_o1_any_seat_may_start():
    assert {dealt(seed=seed).turn.seat for seed in range(40)} == {0, 1, 2, 3}


def test_o1_the_cards_are_dealt_only_once():
    assert Table().play(Begin()) == []


def test_o2_there_are_21_blends_and_a_second_sl_st_and_fl():
    deck = "bl br cl cr dr fl fr gl gr pl pr sc sk sl sm sn sp st sw tr tw sl st fl"
    assert Counter(dealt().on_board) == Counter(deck.split())


def test_o3_there_are_24_endings():
    deck = "ab ack am amp an ap ash ick ill im in ing ink ip ock og op ot uff ug um eet ade ice"
    assert Counter(dealt().setup.endings) == Counter(deck.split())


def test_o4_the_spinner_has_six_numbers_and_two_special_parts():
    assert Counter(dealt().setup.spinner) == Counter([1, 2, 3, 4, 5, 6, "blend", "ending"])


def test_o16_the_short_game_has_16_different_blends_two_at_each_tip():
    games = [dealt(seed=seed, short=True) for seed in range(20)]
    assert all([len(tip) for tip in state.tips] == [2] * 8 for state in games)
    assert all(len(set(state.on_board)) == 16 for state in games)
    assert len({blend for state in games for blend in state.on_board}) == 21


@pytest.mark.parametrize("seconds", [60, None])
def test_o19_a_whole_turn_has_one_timer(seconds):
    table = Table(tips={0: "cl"}, seconds=seconds)
    first = RULES.phase(table.state)
    assert first == Phase(first.key, PhaseKind.PLAY, seconds, waiting=(0,))
    assert RULES.phase(table.visit(0).state) == first
    table.join("cl", "ap")
    assert RULES.phase(table.state).key != first.key
    assert RULES.phase(table.state).waiting == (1,)


def test_o20_gentle_has_no_taking_and_no_penalty():
    assert RULES.printed == Options(short=False, seconds=60, taking=True, penalty=True)
    assert RULES.gentle == Options(short=False, seconds=60, taking=False, penalty=False)
