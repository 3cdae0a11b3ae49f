import pytest
from msgspec.structs import replace

from games.engine.protocol import NotNow, Refusal
from games.peas.rules import moves
from games.peas.rules.moves import Build
from games.peas.rules.options import GENTLE, PRINTED
from tests.games.peas.table import CHALLENGE, LOOSE, A, B, C, Table, hand_without

LEGAL = None
CASES = [
    # so far, play, start, as printed, Gentle
    ("CAT", "Bat", 0, LEGAL, LEGAL),
    ("CAT", "ScatS", 1, LEGAL, LEGAL),
    ("CAT", "DOG", 0, moves.WholeWordCovered, moves.WholeWordCovered),
    ("CAT", "Cat", 0, moves.SameLetterOnTop, moves.SameLetterOnTop),
    ("CAT", "act", 0, moves.LettersMoved, moves.LettersMoved),
    ("CAT", "caRt", 0, moves.LettersMoved, moves.LettersMoved),
    ("CAT", "caRT", 0, LEGAL, LEGAL),
    ("CAT Bat", "Hat", 0, moves.LastBuilderCovered, LEGAL),
    ("CAT Bat bIt", "biG", 0, moves.FirstWordCovered, LEGAL),
    ("CAT Bat", "batH", 0, LEGAL, LEGAL),
]


@pytest.mark.parametrize("gentle", [False, True], ids=["printed", "gentle"])
@pytest.mark.parametrize(("so_far", "letters", "start", "as_printed", "as_gentle"), CASES)
def test_p6_p7_p8_what_may_be_built(gentle, so_far, letters, start, as_printed, as_gentle):
    table = Table(GENTLE if gentle else PRINTED).ladder(*so_far.split())
    move = table.draft(len(so_far.split()), letters, start)
    if refusal := as_gentle if gentle else as_printed:
        table.refuses(refusal, move)
    else:
        table.send(move)
        assert table.pod().word == letters.lower()


@pytest.mark.parametrize(
    ("letters", "start", "refusal"),
    [
        ("cat_S", 0, moves.GapInWord),
        ("S_cat", 2, moves.GapInWord),
        ("_at", 0, moves.LettersMoved),
        ("Scat", 0, moves.LettersMoved),
        ("catS", -1, moves.LettersMoved),
        ("catS", 10**30, moves.LettersMoved),
        ("cats", 0, moves.LettersMoved),
        ("cat", 0, moves.NoPeaLaid),
        ("", 0, moves.NoPeaLaid),
        ("Mat", 0, moves.NotYourPeas),
        ("BatB", 0, moves.NotYourPeas),
        ("catÉ", 0, moves.NotYourPeas),
        ("catS\n", 0, moves.NotYourPeas),
    ],
)
def test_p7_a_word_is_the_old_letters_and_your_own_peas_side_by_side(letters, start, refusal):
    table = Table().ladder("CAT")
    table.refuses(refusal, table.draft(B, letters, start))


def test_p7_empty_places_at_the_ends_of_the_pod_are_no_gap():
    table = Table().ladder("CAT")
    table.build(B, "__Scat____", 1)
    assert table.pod().word == "scat"


def test_p7_a_word_already_made_on_the_pod_is_not_new():
    table = Table(LOOSE).ladder("CAT", "Bat")
    table.refuses(moves.AlreadyMade, table.draft(C, "Cat"))


def test_p7_the_same_word_may_stand_on_another_pod():
    table = Table()
    table.build(A, "CAT")
    table.build(B, "CAT")
    assert table.scores == (3, 3, 0, 0)


def test_p8_peas_in_front_shift_the_places_that_must_show():
    table = Table(CHALLENGE).ladder("AT")
    table.build(B, "Cat", 1)
    table.pass_pods()
    table.refuses(moves.LastBuilderCovered, table.draft(C, "Bat"))
    table.refuses(moves.FirstWordCovered, table.draft(C, "cOW"))


def test_p2_a_word_has_two_to_ten_letters():
    table = Table(CHALLENGE)
    table.refuses(moves.TooShort, table.draft(A, "A"))
    table.refuses(moves.TooLong, table.draft(A, "ABCDGHIORST"))
    table.build(A, "ABCDGHIORS")
    table.build(B, "AT")
    assert table.scores == (10, 2, 0, 0)


def test_p19_a_stopped_placement_costs_nothing_and_is_no_error():
    table = Table().ladder("CAT")
    table.refuses(moves.WholeWordCovered, table.draft(B, "DOG"))
    assert table.hand(B) == hand_without()
    table.build(B, "Bat")
    assert [(t.written, t.first_try) for t in table.attempts] == [("cat", True), ("bat", True)]


def test_p19_each_reason_is_short_and_its_own():
    reasons = [kind.reason for kind in Refusal.__subclasses__() if "peas" in kind.__module__]
    assert len(set(reasons)) == len(reasons) > 10
    assert all(len(reason.split()) <= 9 for reason in reasons)


@pytest.mark.parametrize("seat", [-1, 4])
def test_a_seat_that_is_not_at_the_table_cannot_play(seat):
    Table().refuses(NotNow, Build(seat, "CAT"))


def test_the_pod_size_is_the_one_that_the_game_was_set_up_with():
    table = Table()
    table.state = replace(table.state, setup=replace(table.setup, pod_size=3))
    table.refuses(moves.TooLong, table.draft(A, "CART"))
