from collections import Counter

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
from games.peas.rules import RULES, moves
from games.peas.rules.moves import AtePeas, CantGo
from games.peas.rules.options import GENTLE, MOST_FULL_ROUNDS, PRINTED, Checking
from games.peas.rules.state import ResultKind, Stage
from tests.games.peas.table import CHALLENGE, A, B, C, D, Table


def dealt(options=PRINTED, seats=4):
    table = Table(options, seats, hands=None)
    table.send(Begin())
    return table


@pytest.mark.parametrize("seats", [1, 5])
def test_p1_a_table_has_two_to_four_seats(seats):
    with pytest.raises(ValueError, match="2 to 4"):
        RULES.set_up(PRINTED, seats)


def test_p1_p2_each_seat_has_the_same_bag_of_45_peas():
    bag = "aaaa b cc dd eeeee f g hh iii k ll m nn ooo pp rr sss ttt uu v w y".replace(" ", "")
    assert len(bag) == 45
    assert [seat.bag for seat in Table(seats=2, hands=None).state.seats] == [bag, bag]


def test_the_presets():
    assert (PRINTED.checking, PRINTED.seconds, PRINTED.rounds) == (Checking.REFEREE, 30, 3)
    assert (GENTLE.checking, GENTLE.seconds, GENTLE.lucky_pea) == (Checking.COACH, 60, True)


def test_p3_a_round_starts_with_ten_peas_each():
    table = dealt()
    assert [len(table.hand(seat)) for seat in (A, B, C, D)] == [10] * 4
    assert table.send(Begin()) == []


def test_p3_there_is_no_refill_within_a_round():
    assert Table(hands="catdog").ladder("CAT").hand(A) == "dgo"


def test_p4_whoever_ate_peas_last_turns_the_timer():
    table = dealt()
    assert table.phase.kind is PhaseKind.BREAK
    table.refuses(NotNow, CantGo(A))
    table.send(AtePeas(C))
    assert (table.phase.kind, table.view().ate_peas) == (PhaseKind.PLAY, C)
    table.refuses(NotNow, AtePeas(B))


def test_p4_nobody_starts_before_the_deal():
    table = Table(hands=None)
    table.refuses(NotNow, AtePeas(A))
    assert table.send(GoOn()) == []


def test_p5_everyone_starts_on_their_own_pod_with_thirty_seconds():
    table = Table()
    assert [table.me(seat).pod.index for seat in table.phase.waiting] == [A, B, C, D]
    assert table.phase.seconds == 30
    assert Table(replace(PRINTED, seconds=None)).phase.seconds is None


def test_p6_every_pod_moves_one_seat_to_the_left():
    table = Table().ladder("CAT")
    assert [pod.holder for pod in table.view().pods] == [B, C, D, A]
    assert table.me(B).pod.word == "cat"


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_p9_the_round_ends_when_the_pods_are_home(seats):
    table = Table(seats=seats)
    for _ in range(seats):
        assert table.view().stage is Stage.PASS
        table.pass_pods()
    assert table.view().stage is Stage.TALLY
    assert all(pod.holder == pod.index for pod in table.view().pods)
    table.refuses(NotNow, table.draft(A, "CAT"))


@pytest.mark.parametrize("options", [PRINTED, GENTLE])
def test_p10_each_pea_that_shows_is_a_point(options):
    table = Table(options).ladder("CAT", "Bat", "batH").end_round()
    assert [seat.tally for seat in table.view().seats] == [2, 1, 1, 0]


def test_p11_used_peas_are_set_aside_and_the_rest_go_back_in_the_bag():
    table = Table().ladder("CAT").end_round()
    table.send(GoOn())
    seat = table.state.seats[A]
    assert len(seat.hand) == 10
    assert Counter(table.setup.bag) - Counter(seat.bag + seat.hand) == Counter("cat")
    assert (table.view().round, table.view().pass_number, table.pod().word) == (2, 1, "")


def test_p11_hands_are_as_full_as_the_bag_allows():
    table = dealt(replace(CHALLENGE, rounds=6), seats=2)
    sizes = []
    for _ in range(6):
        table.send(GoOn())
        sizes.append(len(table.hand(A)))
        if table.hand(A):
            table.build(A, table.hand(A).upper())
        table.end_round()
    assert sizes == [10] * MOST_FULL_ROUNDS + [5, 0]


def test_p12_most_points_after_three_rounds_wins_and_ties_share():
    table = Table()
    table.build(A, "CAT")
    table.build(C, "DOG")
    for _ in range(3):
        assert table.end_round().view().winners == ()
        table.send(GoOn())
    assert table.phase.kind is PhaseKind.OVER
    assert (table.scores, table.view().winners) == ((3, 0, 3, 0), (A, C))


def test_p17_the_pods_pass_as_soon_as_every_seat_is_done():
    table = Table(seats=2)
    table.build(A, "CAT")
    table.refuses(moves.AlreadyDone, CantGo(A))
    assert table.phase.waiting == (B,)
    table.send(CantGo(B))
    assert (table.view().pass_number, table.phase.waiting) == (2, (A, B))


def test_p17_i_cant_go_is_never_an_error():
    table = Table().pass_pods()
    assert (table.attempts, table.me(A).result.kind) == ([], ResultKind.CANT_GO)


def test_p18_the_buzzer_ends_the_pass_only_for_the_seats_it_names():
    table = Table()
    table.send(TimeUp({A: None, C: None, 9: None}))
    assert table.phase.waiting == (B, D)
    assert table.send(TimeUp({A: table.draft(A, "CAT")})) == []
    table.send(TimeUp({B: None, D: None}))
    assert table.view().pass_number == 2


def test_p20_breaks_wait_for_the_teacher_unless_they_go_on_by_themselves():
    automatic = replace(PRINTED, auto_next=True)
    assert (dealt().phase.seconds, Table().end_round().phase.seconds) == (None, None)
    assert (dealt(automatic).phase.seconds, Table(automatic).end_round().phase.seconds) == (20, 20)


def test_going_on_does_not_skip_a_pass():
    assert Table().send(GoOn()) == []


def test_last_round_ends_the_game_after_the_present_tally():
    table = Table()
    table.send(LastRound())
    assert (table.view().is_last_round, table.view().rounds) == (True, 1)
    assert table.send(LastRound()) == []
    assert table.end_round().view().stage is Stage.TALLY
    table.send(GoOn())
    assert table.view().stage is Stage.OVER


@pytest.mark.parametrize("at_the_tally", [False, True])
def test_stopping_scores_the_pods_as_they_stand_once(at_the_tally):
    table = Table().ladder("CAT", "Bat")
    if at_the_tally:
        table.end_round()
    table.send(Stop())
    for command in (Stop(), GoOn(), Begin(), LastRound(), TimeUp({C: None}), AcceptWord("wat")):
        assert table.send(command) == []
    assert (table.phase.kind, table.scores) == (PhaseKind.OVER, (2, 1, 0, 0))


def test_a_game_can_be_stopped_before_the_deal():
    table = Table(hands=None)
    table.send(Stop())
    assert (table.view(A).stage, table.scores) == (Stage.OVER, (0, 0, 0, 0))
