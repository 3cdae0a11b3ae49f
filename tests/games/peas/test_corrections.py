import pytest

from games.engine.protocol import AcceptWord, GoOn, Stop
from games.peas.rules.options import PRINTED
from games.peas.rules.state import ResultKind
from tests.games.peas.table import CHALLENGE, COACH, A, B, C, Table, hand_without


def accept(table, word):
    table.rule(accepted=[word])
    return table.send(AcceptWord(word))


@pytest.mark.parametrize("how", ["referee", "coach", "buzzer", "challenge"])
@pytest.mark.parametrize("passes_later", [0, 1, 3])
def test_accepting_a_word_corrects_the_play_that_was_refused(how, passes_later):
    table = Table({"coach": COACH, "challenge": CHALLENGE}.get(how, PRINTED)).ladder("CAT")
    (table.buzz if how == "buzzer" else table.build)(B, "Wat")
    if how == "challenge":
        table.challenge(C)
    for _ in range(passes_later):
        table.pass_pods()
    accept(table, "wat")
    assert (table.pod().word, table.pod().checked, table.scores) == ("wat", True, (2, 1, 0, 0))
    assert (table.hand(B), table.me(B).result.kind) == (hand_without("w"), ResultKind.CORRECTED)
    assert table.me(B).done is (passes_later != 1)
    assert len(table.attempts) == 2
    assert accept(table, "wat") == []


def test_a_correction_can_be_what_ends_the_pass():
    table = Table(COACH, seats=2)
    table.build(A, "KAT")
    table.build(B, "DOG")
    accept(table, "kat")
    assert (table.view().pass_number, table.me(B).pod.word) == (2, "kat")


def test_a_pod_that_has_been_built_on_is_not_corrected():
    assert accept(Table().ladder("CAT", "Wat", "Bat"), "wat") == []


def test_a_play_is_not_corrected_once_its_peas_are_used_elsewhere():
    table = Table(COACH).ladder("KAT")
    table.build(A, "BAT")
    assert accept(table, "kat") == []


def test_a_play_is_not_corrected_once_the_word_beneath_is_gone():
    table = Table(CHALLENGE, coached=frozenset({B})).ladder("KAT", "katS")
    table.challenge(C)
    assert accept(table, "kats") == []


def test_a_word_refused_twice_on_one_pod_goes_to_the_first_who_tried_it():
    table = Table().ladder("CAT", "Wat", "Wat")
    accept(table, "wat")
    assert table.scores == (2, 1, 0, 0)


def test_a_word_is_corrected_on_every_pod_where_it_was_refused():
    table = Table()
    table.build(A, "KAT")
    table.build(B, "KAT")
    accept(table, "kat")
    assert table.scores == (3, 3, 0, 0)


@pytest.mark.parametrize("command", [GoOn(), Stop()])
def test_a_round_that_has_been_scored_is_not_corrected(command):
    table = Table().ladder("KAT").end_round()
    table.send(command)
    assert accept(table, "kat") == []


def test_a_standing_unchecked_word_becomes_checked():
    table = Table(CHALLENGE).ladder("KAT")
    accept(table, "kat")
    assert (table.pod().checked, table.pod(A, B).can_challenge) == (True, False)


def test_a_word_that_the_class_may_not_use_is_not_corrected():
    table = Table().ladder("KAT")
    table.rule(refused=["kat"])
    assert table.send(AcceptWord("kat")) == []
