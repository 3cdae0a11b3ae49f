import msgspec
import pytest

from games.engine.protocol import Outcome, SeatAttempt, Task, TryAnotherWord
from games.peas.rules.options import GENTLE, PRINTED
from games.peas.rules.state import ResultKind
from tests.games.peas.table import CHALLENGE, COACH, RUDE, A, B, Table, hand_without
from words.lexicon import standard_lexicon

every_way = pytest.mark.parametrize("options", [PRINTED, CHALLENGE, COACH])


@pytest.mark.parametrize(("letters", "stands"), [("TACO", True), ("OHIO", False), ("TSP", False)])
def test_p13_a_word_is_in_the_dictionary_and_no_name_or_abbreviation(letters, stands):
    table = Table(hands="acthioops", lexicon=standard_lexicon())
    table.build(A, letters)
    assert bool(table.pod().word) is stands


def test_p14_the_referee_takes_a_misspellings_peas_and_the_word_beneath_passes_on():
    table = Table().ladder("CAT")
    table.build(B, "Wat")
    assert (table.pod().word, table.hand(B), table.me(B).done) == ("cat", hand_without("w"), True)
    assert (table.me(B).result.kind, table.me(B).result.word) == (ResultKind.LOST, "wat")
    assert "w" not in table.state.seats[B].bag


def test_the_coach_gives_a_misspelling_back_for_another_attempt():
    table = Table(GENTLE).ladder("CAT")
    table.build(B, "Wat")
    assert (table.pod().word, table.hand(B), table.me(B).done) == ("cat", hand_without(), False)
    assert table.me(B).result.kind is ResultKind.TRY_AGAIN
    table.build(B, "Bat")
    assert [(t.outcome, t.first_try) for t in table.attempts[1:]] == [
        (Outcome.WRONG, True),
        (Outcome.RIGHT, False),
    ]


def test_an_unchallenged_misspelling_scores_but_the_report_knows():
    table = Table(CHALLENGE).ladder("KAT").end_round()
    assert (table.scores[A], table.pod().checked) == (3, False)
    assert table.attempts[0].outcome is Outcome.WRONG


@pytest.mark.parametrize("options", [PRINTED, CHALLENGE])
def test_a_coached_seat_tries_again_at_any_table(options):
    table = Table(options, coached=frozenset({A}))
    table.build(A, "KAT")
    table.build(B, "KAT")
    assert (table.me(A).done, table.hand(A), table.me(B).done) == (False, hand_without(), True)


@pytest.mark.parametrize("options", [PRINTED, GENTLE])
def test_p15_an_empty_pod_takes_a_fresh_word(options):
    table = Table(options).ladder("KAT", "DOG")
    assert table.scores == (0, 3, 0, 0)
    assert [rung.word for rung in table.pod().ladder] == ["dog"]


@every_way
def test_p18_a_word_on_the_pod_at_the_buzzer_counts_but_is_unfinished(options):
    table = Table(options)
    table.buzz(A, "CAT")
    assert (table.scores[A], table.me(A).words[0].word) == (3, "cat")
    assert [(t.outcome, t.finished) for t in table.attempts] == [(Outcome.RIGHT, False)]


@pytest.mark.parametrize("options", [PRINTED, COACH])
def test_p18_a_misspelling_at_the_buzzer_returns_to_the_hand(options):
    table = Table(options)
    table.buzz(A, "KAT")
    assert (table.pod().word, table.hand(A), table.me(A).done) == ("", hand_without(), True)
    assert table.me(A).result.kind is ResultKind.RETURNED
    assert [(t.outcome, t.finished) for t in table.attempts] == [(Outcome.WRONG, False)]


def test_p18_in_challenge_a_misspelling_at_the_buzzer_stands():
    table = Table(CHALLENGE)
    table.buzz(A, "KAT")
    assert table.pod().word == "kat"


@every_way
@pytest.mark.parametrize("letters", ["C_T", "K", RUDE.upper()])
def test_p18_an_illegal_or_rude_draft_just_returns(options, letters):
    table = Table(options)
    events = table.buzz(A, letters)
    assert (table.hand(A), table.attempts, table.me(A).result.word) == (hand_without(), [], "")
    assert letters.lower() not in msgspec.json.encode(events).decode().lower()


def test_p18_after_the_buzzer_nobody_is_told_to_try_again():
    table = Table(COACH)
    table.build(A, "KAT")
    table.buzz(A, "")
    assert table.me(A).result is None


@every_way
def test_a_rude_word_is_refused_and_costs_nothing(options):
    table = Table(options)
    table.refuses(TryAnotherWord, table.draft(A, RUDE.upper()))
    assert (table.hand(A), table.attempts, table.me(A).done) == (hand_without(), [], False)


def test_the_teachers_rulings_hold_from_the_next_play():
    table = Table()
    table.build(A, "CAT")
    table.rule(accepted=["kat"], refused=["cat"])
    table.refuses(TryAnotherWord, table.draft(B, "CAT"))
    table.build(B, "KAT")
    assert table.scores == (3, 3, 0, 0)


def test_an_attempt_records_what_was_laid_given_and_in_hand():
    table = Table(hands=["cat", "bss", "", ""]).ladder("CAT")
    table.build(B, "ScatS", 1)
    assert table.attempts[-1] == SeatAttempt(
        B, Task.SPELLING, "scats", Outcome.RIGHT, (0, 4), given="cat", choices=("b", "s", "s")
    )
