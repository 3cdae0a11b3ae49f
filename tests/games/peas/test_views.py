import pytest

from games.engine.protocol import GoOn, Stop
from games.peas.rules.moves import AskHint, CantGo
from games.peas.rules.options import PRINTED
from games.peas.rules.state import ResultKind
from games.peas.rules.view import PeaView, PlaceView, ResultView, RungView, WordView
from tests.games.peas.table import CHALLENGE, COACH, A, B, C, Table


def others_see(table):
    return [table.view(seat) for seat in (None, B, C)]


def test_a_pod_shows_its_peas_what_they_cover_and_its_ladder():
    table = Table(COACH).ladder("AT")
    table.build(B, "Cat", 1)
    table.pass_pods().build(C, "caRT")
    pod = table.pod()
    assert pod.places == (
        PlaceView("c", B, ()),
        PlaceView("a", A, ()),
        PlaceView("r", C, (PeaView("t", A),)),
        PlaceView("t", C, ()),
    )
    assert pod.ladder == (
        RungView("at", A, start=0, indent=1, changed=(0, 1), checked=True),
        RungView("cat", B, start=1, indent=0, changed=(0,), checked=True),
        RungView("cart", C, start=0, indent=0, changed=(2, 3), checked=True),
    )
    assert (pod.word, pod.builder, pod.checked) == ("cart", C, True)


def test_nobody_sees_another_seats_hand():
    one, other = (Table(hands=[hand, "cat", "cat", "cat"]) for hand in ("dog", "vwyk"))
    assert others_see(one) == others_see(other)
    assert one.view().me is None


def test_to_others_a_misspelling_looks_like_i_cant_go():
    misspelled, stuck = Table(), Table()
    misspelled.build(A, "KAT")
    stuck.send(CantGo(A))
    assert others_see(misspelled) == others_see(stuck)


@pytest.mark.parametrize("options", [PRINTED, CHALLENGE])
def test_nobody_can_tell_that_a_seat_is_coached_or_had_a_hint(options):
    helped, plain = Table(options, coached=frozenset({A})), Table(options)
    helped.build(A, "KAT")
    helped.send(AskHint(A))
    assert others_see(helped) == others_see(plain)
    helped.build(A, "CAT")
    plain.build(A, "CAT")
    assert others_see(helped) == others_see(plain)


def test_in_challenge_no_view_knows_whether_an_unchecked_word_is_right():
    wrong, right = Table(CHALLENGE), Table(CHALLENGE)
    right.rule(accepted=["kat"])
    for table in (wrong, right):
        table.ladder("KAT").end_round()
    assert all(wrong.view(seat) == right.view(seat) for seat in (None, A, B))


def test_a_cleared_misspelling_is_shown_only_to_its_builder():
    table = Table(CHALLENGE).ladder("KAT")
    table.challenge(B)
    assert "kat" not in repr(others_see(table))
    assert table.me(A).result.word == "kat"


def test_the_end_lists_the_whole_games_right_words_challenged_or_not():
    table = Table(CHALLENGE).ladder("CAT")
    table.challenge(B)
    table.build(B, "Bat")
    table.end_round().send(GoOn())
    assert table.view().words == ()
    table.send(Stop())
    assert table.view().words == (WordView("cat", A, True), WordView("bat", B, True))


def test_a_result_is_counted_and_shown_until_the_next_pass_ends():
    table = Table(COACH)
    table.build(A, "KAT")
    assert table.me(A).result == ResultView(ResultKind.TRY_AGAIN, "kat", 1, this_pass=True)
    table.ladder("CAT")
    assert table.me(A).result == ResultView(ResultKind.MADE, "cat", 2, this_pass=False)
    table.buzz(A, "")
    assert table.pass_pods().me(A).result is None


def test_a_hand_keeps_its_order_when_peas_leave_it():
    table = Table(hands="catdog")
    before = table.me(A).hand
    table.build(A, "CAT")
    assert table.me(A).hand == tuple(pea for pea in before if pea in "dog")
