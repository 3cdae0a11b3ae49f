import pytest

from games.engine.protocol import GoOn, LastRound, NotNow
from games.peas.rules import moves
from games.peas.rules.moves import Challenge
from games.peas.rules.state import ResultKind
from games.peas.rules.view import ChallengeView
from tests.games.peas.table import CHALLENGE, A, B, C, D, Table, hand_without


def test_p16_a_word_that_fails_loses_only_that_passs_peas():
    table = Table(CHALLENGE).ladder("CAT", "Wat")
    table.challenge(D)
    assert (table.pod().word, table.scores) == ("cat", (3, 0, 0, 0))
    assert (table.hand(B), table.me(B).result.kind) == (hand_without("w"), ResultKind.LOST)
    assert table.pod().challenge == ChallengeView(D, B, upheld=False, word="")
    assert len(table.attempts) == 2


def test_p16_a_wrong_challenge_costs_nothing_and_settles_the_word():
    table = Table(CHALLENGE).ladder("CAT")
    table.challenge(B)
    assert (table.pod().checked, table.hand(B), table.me(B).done) == (True, hand_without(), False)
    assert table.pod().challenge == ChallengeView(B, A, upheld=True, word="cat")
    table.refuses(moves.AlreadyChecked, Challenge(C, A, "cat"))


def test_p16_only_an_opponent_may_challenge():
    table = Table(CHALLENGE).ladder("KAT")
    table.refuses(moves.OwnWord, Challenge(A, A, "kat"))
    offered = [table.pod(A, seat).can_challenge for seat in (A, B, None)]
    assert offered == [False, True, False]


def test_p16_a_word_that_has_been_built_on_is_safe_for_good():
    table = Table(CHALLENGE).ladder("KAT", "katS")
    table.refuses(moves.TooLateToChallenge, Challenge(C, A, "kat"))
    table.challenge(C)
    assert (table.pod().word, table.pod(A, C).can_challenge) == ("kat", False)
    table.refuses(moves.TooLateToChallenge, Challenge(C, A, "kat"))
    table.refuses(moves.TooLateToChallenge, Challenge(D, A, "kats"))


def test_p16_a_seat_that_is_done_may_challenge_a_word_of_this_pass():
    table = Table(CHALLENGE)
    table.build(A, "KAT")
    table.build(B, "DOG")
    table.challenge(B)
    assert (table.scores, table.phase.waiting) == ((0, 3, 0, 0), (C, D))


def test_p16_challenges_may_come_until_the_last_tally_is_accepted():
    table = Table(CHALLENGE)
    table.send(LastRound())
    table.build(A, "KAT")
    table.build(B, "DOK")
    table.end_round().challenge(C, pod=A)
    table.send(GoOn())
    table.refuses(NotNow, Challenge(C, B, "dok"))
    assert table.scores == (0, 3, 0, 0)


def test_p16_the_dictionary_is_the_one_at_the_time_of_the_challenge():
    table = Table(CHALLENGE).ladder("KAT")
    table.rule(accepted=["kat"])
    table.challenge(B)
    assert table.pod().challenge.upheld


def test_a_word_built_on_a_pod_that_changed_meanwhile_is_no_error():
    table = Table(CHALLENGE).ladder("KAT")
    draft = table.draft(B, "Bat")
    table.challenge(C)
    table.refuses(moves.PodChanged, draft)
    table.build(B, "BAT")
    assert table.attempts[-1].first_try


@pytest.mark.parametrize("pod", [B, -1, 4])
def test_only_a_word_on_a_pod_can_be_challenged(pod):
    Table(CHALLENGE).ladder("KAT").refuses(NotNow, Challenge(C, pod, "kat"))


def test_there_are_no_challenges_under_a_referee():
    Table().ladder("CAT").refuses(NotNow, Challenge(B, A, "cat"))
