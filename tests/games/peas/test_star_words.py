"""Hands that are dealt for a teacher's words and skills."""

from random import Random

import pytest
from msgspec.structs import replace

from games.engine.protocol import Context, Stop
from games.engine.simulation import simulate_game
from games.engine.tailoring import Goals
from games.peas.rules import RULES
from games.peas.rules.moves import AskHint
from games.peas.rules.narration import NARRATOR, STAR_WORD
from games.peas.rules.options import GENTLE, PRINTED
from games.peas.rules.placements import is_star
from games.peas.rules.state import Placement, has_letters
from games.peas.rules.tailoring import tailor, tailor_seats
from tests.games.peas.table import CHALLENGE, A, B, Table
from words.lexicon import standard_lexicon

LEXICON = standard_lexicon()


def options_for(*words, **skills):
    return tailor(PRINTED, Goals(words, skills), LEXICON, Random(1)).options


def rounds_of(options, games=3):
    setup = RULES.set_up(options, 4)
    histories = (
        simulate_game(RULES, setup, Context(LEXICON, Random(seed))) for seed in range(games)
    )
    return [each for history in histories for each in RULES.transcript(setup, history)["rounds"]]


def test_every_hand_can_make_one_of_the_words_with_j_q_x_and_z_as_needed():
    words = ("jump", "quiz", "box", "fizz", "bubble", "because")
    hands = [hand for each in rounds_of(options_for(*words)) for hand in each["hands"]]
    assert all(len(hand) == 10 and any(has_letters(hand, word) for word in words) for hand in hands)
    assert all(any(has_letters(hand, word) for hand in hands) for word in words)


def test_later_passes_have_chances_too():
    plays = [play for each in rounds_of(options_for(gr=1, sn=1)) for play in each["plays"]]
    assert all(play["word"][:2] in ("gr", "sn") for play in plays if play["pass"] == 1)
    assert {play["pass"] for play in plays if play["word"][:2] in ("gr", "sn")} == {1, 2, 3, 4}


def test_a_seat_is_dealt_for_its_own_player():
    options = tailor_seats(options_for(gr=1), [{"sh": 1}, {}, {"-mp": 1}, {}])
    for each in rounds_of(options, games=1):
        assert all(map(has_letters, each["hands"], ["sh", "gr", "mp", "gr"]))


def test_no_hand_has_three_ks_or_xs():
    options = replace(options_for("kick", "kayak", "ax", "ox", "fox"), lucky_pea=True)
    for each in rounds_of(options):
        assert all(max(hand.count("k"), hand.count("x")) < 3 for hand in each["hands"])


def test_a_word_that_the_game_cannot_hold_is_named():
    words = ("cat", "a", "don't", "grandmother", "blorp", "crap")
    tailored = tailor(PRINTED, Goals(words, {"zzq": 1}), LEXICON, Random(1))
    assert tailored.options.words == ("cat",)
    assert [word for word, _ in tailored.left_out] == [*words[1:], "zzq"]


@pytest.mark.parametrize(
    ("letters", "star"), [("GRAB", True), ("Grab", True), ("grIP", False), ("CRAB", False)]
)
def test_a_skills_word_is_a_star_only_for_whoever_lays_that_part(letters, star):
    assert is_star(Placement(letters), options_for(gr=1)) is star


def test_a_star_word_is_celebrated_and_marked_among_the_tables_words():
    table = Table(replace(PRINTED, words=("cat",)))
    table.build(A, "CAT")
    table.build(B, "DOG")
    told = [[notice.prompt for notice in NARRATOR.notices(table.view(seat))] for seat in (A, B)]
    assert [STAR_WORD in each for each in told] == [True, False]
    table.send(Stop())
    assert {made.word: made.star for made in NARRATOR.words(table.view())} == {
        "cat": True,
        "dog": False,
    }


def test_a_star_does_not_tell_that_an_unchallenged_word_is_right():
    table = Table(replace(CHALLENGE, words=("cat",)))
    table.build(A, "CAT")
    assert [made.star for made in table.me(A).words] == [False]


def test_hints_and_computer_players_prefer_a_star_word_even_an_unfamiliar_one():
    table = Table(replace(PRINTED, words=("scats",)))
    assert table.send(AskHint(A))[0].placement.word == "scats"
    assert RULES.bot_move(table.state, B, table.context, 0).letters == "SCATS"


def test_a_lucky_pea_brings_a_star_word_within_reach():
    assert Table(replace(GENTLE, words=("bath",)), hands="batcsdog").me(A).lucky_pea.got == "h"
    assert Table(GENTLE, hands="batcsdog").me(A).lucky_pea is None
