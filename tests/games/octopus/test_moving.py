import pytest

from games.engine.protocol import NotNow
from games.octopus.rules.board import routes
from games.octopus.rules.moves import Go, NotYourTurn, OutOfReach, Pick, PutBack, Spin
from games.octopus.rules.options import BOARD
from tests.games.octopus.table import Table, holding


def ring(step):
    return {f"{tentacle}.{step}" for tentacle in range(8)}


def ends(start, spin, *others):
    return set(routes(BOARD, start, spin, others))


@pytest.mark.parametrize(
    ("start", "spin", "other", "expected"),
    [
        ("head", 3, "head", ring(3)),
        ("head", 4, "head", ring(4) | ring(3)),
        ("0.5", 3, "head", {"0.6", "0.2", "1.3"}),
        ("0.1", 1, "head", {"0.2"} | ring(1) - {"0.1"}),
        ("0.4", 1, "0.5", {"0.6", "0.3"}),
        ("0.5", 2, "0.3", {"0.6", "0.2", "1.3"}),
    ],
)
def test_o6_o7_o8_where_a_move_can_end(start, spin, other, expected):
    assert set(Table(markers=[start, other]).spin(spin).view().reachable) == expected


@pytest.mark.parametrize(("one", "other"), [(0, 1), (2, 3), (4, 5), (6, 7)])
def test_o5_slides_join_pairs_of_tentacles_both_ways(one, other):
    assert ends(f"{one}.3", 1) == {f"{one}.2", f"{one}.4", f"{other}.3"}
    assert ends(f"{other}.3", 1) == {f"{other}.2", f"{other}.4", f"{one}.3"}


def test_o6_a_move_never_turns_round_on_a_tentacle_or_returns_to_one():
    # Sliding to tentacle 1 and crossing the head would lead back to 0.1.
    assert "0.1" not in ends("0.3", 4)
    assert not {"0.3", "0.2", "0.4"} & ends("0.3", 2)


def test_o6_a_space_out_of_reach_is_refused():
    with pytest.raises(OutOfReach):
        Table().go(2, "0.3")


def test_o7_a_move_never_ends_on_the_head_or_on_a_marker_and_can_always_be_made():
    others = ("0.1", "0.3", "1.3")
    for start in {"head"}.union(*map(ring, range(1, 6))) - set(others):
        for spin in range(1, 7):
            assert ends(start, spin, *others)
            assert not ends(start, spin, *others) & {"head", start, *others}


def test_o7_a_marker_at_the_far_end_of_a_slide_is_jumped():
    assert ends("0.3", 1, "1.3") == {"0.2", "0.4", "1.2", "1.4"}


def test_o8_a_tip_needs_no_exact_spin():
    assert Table(markers=["0.5"], tips={0: "cl"}).go(6, "0.6").view().hand == ("cl",)


def test_a_plain_space_ends_the_turn():
    table = Table().go(3, "2.3")
    assert (table.view().seats[0].space, table.mover, table.cards(0)) == ("2.3", 1, "ap ick ot")


@pytest.mark.parametrize("space", ["0.2", "2.2", "4.2", "6.2"])
def test_o5_o11_an_ending_space_gives_the_top_of_the_chest(space):
    table = Table().go(2, space)
    assert (table.cards(0), table.state.chest) == ("ap ick ot og", ("in", "um"))
    assert (table.view().seats[0].space, table.mover) == (space, 1)


def test_o11_an_ending_space_gives_nothing_when_the_chest_is_empty():
    table = Table(chest="", spare="cl").go(2, "0.2")
    assert (table.cards(0), table.mover, table.news()[-1]) == ("ap ick ot", 1, "chest-empty")


@pytest.mark.parametrize(
    ("space", "tip"),
    {"1.2": 4, "3.2": 6, "5.2": 0, "7.2": 2, "0.4": 3, "2.4": 5, "4.4": 7, "6.4": 1}.items(),
)
def test_o5_o11_a_treasure_leads_to_its_tip(space, tip):
    view = Table(tips={tip: "cl sn"}, spare="fr").go(int(space[-1]), space).view()
    assert (view.seats[0].space, view.hand, view.step) == (f"{tip}.6", ("cl", "sn"), "join")


def test_only_the_mover_moves_and_only_as_the_step_allows():
    table = Table()
    with pytest.raises(NotYourTurn):
        table.play(Spin(1))
    for move in Go(0, "0.1"), Pick(0, "og"), PutBack(0):
        with pytest.raises(NotNow):
            table.play(move)
    with pytest.raises(NotNow):
        table.spin(1).spin(6)


def test_the_path_crosses_the_head_and_hops_over_markers():
    movement = Table(markers=["0.1", "2.1"]).go(2, "2.3").view().movement
    assert (movement.seat, movement.path) == (0, ("0.1", "head", "2.2", "2.3"))


def test_a_treasure_and_its_empty_tip_are_one_movement():
    movement = Table().go(2, "1.2").view().movement
    assert (movement.count, movement.path) == (1, ("head", "1.1", "1.2", "4.6", "head"))


def test_going_home_after_trying_blends_is_a_new_movement():
    table = holding("cl")
    table.join("cl", "ap")
    assert (table.view().movement.count, table.view().movement.path) == (2, ("0.6", "head"))
