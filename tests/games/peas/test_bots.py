import json
from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from games.engine.protocol import Begin, GoOn, Outcome, PhaseKind, Stop
from games.peas.rules import RULES
from games.peas.rules.moves import CantGo
from games.peas.rules.options import GENTLE, PRINTED
from games.peas.rules.placements import familiar_placements, placed_over, refusal_for
from games.peas.rules.state import pod_in_front_of
from tests.games.peas.table import CHALLENGE, A, B, C, Table
from words.lexicon import Lexicon, standard_lexicon


def play(options, seats=4, *, error_rate=0, lexicon=None, watch=lambda table, seat: None):
    table = Table(options, seats, hands=None, lexicon=lexicon or standard_lexicon())
    table.send(Begin())
    while table.phase.kind is not PhaseKind.OVER:
        for seat in table.phase.waiting[:1]:
            watch(table, seat)
            table.send(RULES.bot_move(table.state, seat, table.context, error_rate))
        table.send(GoOn())
    return table


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_computer_players_make_short_varied_familiar_words(seats):
    words = [t.written for t in play(PRINTED, seats).attempts]
    assert all(map(standard_lexicon().is_familiar, words))
    assert len(set(words)) > 0.7 * len(words) > 0
    assert sum(map(len, words)) / len(words) < 4.5


def test_a_computer_player_keeps_off_refused_words_and_says_when_it_cant_go():
    table = Table(hands="dog")
    assert RULES.bot_move(table.state, A, table.context, 0) == table.draft(A, "DOG")
    table.rule(refused=["dog"])
    assert RULES.bot_move(table.state, A, table.context, 1) == CantGo(A)


@pytest.mark.parametrize("options", [PRINTED, CHALLENGE, GENTLE])
def test_a_slip_is_a_legal_misspelling_and_a_second_attempt_is_right(options):
    attempts = play(options, error_rate=1).attempts
    first = [t.outcome for t in attempts if t.first_try]
    assert first.count(Outcome.WRONG) > len(first) / 2
    assert all(t.outcome is Outcome.RIGHT for t in attempts if not t.first_try)


@pytest.mark.parametrize("options", [PRINTED, GENTLE])
def test_the_word_finder_agrees_with_trying_every_word_everywhere(options):
    short = sorted(word for word in standard_lexicon().familiar if len(word) < 6)
    words = frozenset(Random(0).sample(short, 600))

    def compare(table, seat):
        pod, hand = pod_in_front_of(table.state, seat), table.state.seats[seat].hand
        every = (placed_over(w, pod.word, start) for w, start in product(words, range(4)))
        legal = {p for p in every if not refusal_for(p, pod, hand, table.setup)}
        assert set(familiar_placements(pod, hand, table.setup, table.context.lexicon)) == legal

    play(replace(options, rounds=1), lexicon=Lexicon(words, words), watch=compare)


def test_the_same_seed_plays_the_same_game():
    assert play(GENTLE, error_rate=0.3).events == play(GENTLE, error_rate=0.3).events


def test_a_transcript_lists_the_hands_and_the_words_that_stood():
    table = Table(CHALLENGE, hands=["tac", "ws", "wb", "d"]).ladder("CAT")
    table.build(B, "Scat", 1)
    table.pass_pods().build(C, "scatW")
    table.challenge(A)
    table.send(Stop())
    assert json.loads(json.dumps(RULES.transcript(table.setup, table.events))) == {
        "seats": 4,
        "scores": [3, 1, 0, 0],
        "rounds": [
            {
                "hands": ["act", "sw", "bw", "d"],
                "plays": [
                    {"pass": 1, "seat": 0, "pod": 0, "word": "cat", "start": 0},
                    {"pass": 2, "seat": 1, "pod": 0, "word": "scat", "start": 1},
                ],
            }
        ],
    }
