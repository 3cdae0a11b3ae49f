from random import Random

import pytest

from games.engine.protocol import Context
from games.engine.simulation import simulate_game
from games.peas.rules import RULES, moves
from games.peas.rules.events import PassBegan, PeaSwapped, WordPlayed
from games.peas.rules.moves import AskHint
from games.peas.rules.options import GENTLE
from games.peas.rules.state import Swap
from games.peas.rules.view import HintView
from tests.games.peas.table import CHALLENGE, COACH, LEXICON, RUDE, A, B, C, Table
from words.lexicon import Lexicon, standard_lexicon


def hint(table, seat, times=1):
    for _ in range(times):
        table.send(AskHint(seat))
    return table.me(seat).hint


def after_cat(hand, options=COACH, **context):
    return Table(options, hands=["cat", hand, "", ""], **context).ladder("CAT")


def test_hints_tell_where_then_which_pea_then_the_word():
    table = after_cat("bw")
    assert hint(table, B) == HintView(1, True, (0,))
    assert hint(table, B) == HintView(2, True, (0,), ("b",))
    assert hint(table, B) == HintView(3, True, (0,), ("b",), "bat")
    assert table.send(AskHint(B)) == []


def test_a_hints_places_count_from_the_arriving_words_first_letter():
    table = Table(hands=["at", "b", "", ""]).ladder("AT")
    assert hint(table, B).places == (-1,)


def test_the_peas_of_a_hint_do_not_spell_the_word_early():
    assert hint(Table(hands="cat"), A, 2).peas == ("c", "t", "a")


def test_a_hint_says_when_there_is_no_familiar_word():
    table = after_cat("o")  # cot is a word, but not a familiar one
    assert hint(table, B, 3) == HintView(1, found=False)


def test_a_rude_or_refused_word_is_never_hinted():
    lexicon = Lexicon(LEXICON.words, LEXICON.familiar | {RUDE}, rude=LEXICON.rude)
    table = after_cat("bg", lexicon=lexicon)
    assert hint(table, B, 2).peas == ("b",)
    table.rule(refused=["bat"])
    assert not hint(table, B).found


def test_the_teacher_can_turn_hints_off():
    Table(hints=False).refuses(moves.NoHints, AskHint(A))


@pytest.mark.parametrize(("steps", "intended"), [(1, ""), (2, ""), (3, "bat")])
def test_attempts_after_a_hint_are_aided_and_a_told_word_is_known(steps, intended):
    table = after_cat("bw")
    hint(table, B, steps)
    table.build(B, "Wat")
    table.build(B, "Bat")
    assert [(t.aided, t.intended) for t in table.attempts[1:]] == [(True, ""), (True, intended)]


def test_a_hint_lasts_one_pass():
    table = Table()
    hint(table, A)
    assert table.pass_pods().me(A).hint is None
    table.build(A, "CAT")
    assert not table.attempts[0].aided


def test_a_hint_goes_when_a_challenge_changes_the_pod_but_the_attempt_is_still_aided():
    table = Table(CHALLENGE).ladder("KAT")
    hint(table, B, 3)
    table.challenge(C)
    assert table.me(B).hint is None
    table.build(B, "DOG")
    assert table.attempts[-1].aided


def test_a_seat_with_no_familiar_word_gets_one_lucky_pea():
    table = Table(GENTLE, hands=["cat", "dov", "cat", "cat"])
    assert (table.me(A).lucky_pea, table.me(B).lucky_pea) == (None, Swap(gave="v", got="g"))
    assert table.hand(B) == "dgo"
    assert "v" in table.state.seats[B].bag
    assert "g" not in table.state.seats[B].bag
    assert table.pass_pods().me(B).lucky_pea is None


@pytest.mark.parametrize(("options", "hand"), [(COACH, "dov"), (GENTLE, "vwy"), (GENTLE, "a")])
def test_no_pea_is_swapped_unless_that_is_chosen_and_makes_a_word(options, hand):
    assert Table(options, hands=hand).hand(A) == hand


def test_with_lucky_peas_95_percent_of_fourth_passes_have_a_familiar_word():
    setup, games = RULES.set_up(GENTLE, 4), 30
    words = swaps = pass_number = 0
    for seed in range(games):
        for event in simulate_game(RULES, setup, Context(standard_lexicon(), Random(seed))):
            if isinstance(event, PassBegan):
                pass_number = event.number
            words += pass_number == 4 and isinstance(event, WordPlayed)
            swaps += isinstance(event, PeaSwapped)
    assert swaps
    assert words / (games * GENTLE.rounds * setup.seats) >= 0.95
