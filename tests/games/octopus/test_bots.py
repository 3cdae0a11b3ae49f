import json
from random import Random
from statistics import median

import pytest
from msgspec.structs import replace

from games.engine.protocol import Context, Outcome
from games.engine.simulation import simulate_game
from games.octopus.rules import RULES
from games.octopus.rules.moves import Join, PutBack
from tests.games.octopus.table import LEXICON, Table, holding
from words.lexicon import standard_lexicon

SETUP = RULES.set_up(RULES.printed, 4)


def finish(table, *, error_rate=0, seed=0):
    rng = Random(seed)
    for _ in range(3000):
        if table.state.finish:
            return table
        move = RULES.bot_move(table.state, table.mover, Context(table.lexicon, rng), error_rate)
        table.play(move, rng)
    pytest.fail("The game did not end.")


@pytest.fixture(scope="module")
def games():
    context = Context(standard_lexicon(), Random(0))
    return [simulate_game(RULES, SETUP, context) for _ in range(30)]


def test_computer_players_finish_in_a_session_with_familiar_words(games):
    ends = [RULES.replay(SETUP, events) for events in games]
    assert 20 <= median(state.turn.number for state in ends) <= 45
    seats = [seat for state in ends for seat in RULES.view(state, None).seats]
    words = {word for seat in seats for card in seat.cards for word in card.words}
    assert words <= standard_lexicon().familiar


def test_a_computer_player_sometimes_overlooks_a_word():
    state = holding("cl").state
    made = [
        RULES.bot_move(state, 0, Context(LEXICON, Random(seed)), 0) == Join(0, "cl", "ap")
        for seed in range(100)
    ]
    assert 70 < sum(made) < 100


def test_a_computer_player_leaves_an_unfamiliar_word_while_the_game_can_go_on():
    state = holding("sc").state
    for seed in range(20):
        assert isinstance(RULES.bot_move(state, 0, Context(LEXICON, Random(seed)), 0), PutBack)


def test_o17_computer_players_finish_when_only_unfamiliar_words_are_left():
    table = finish(Table("ot", "og", tips={0: "sc tw", 3: "gr sw"}, spare="", chest=""))
    assert table.view().finish == "nothing-fits"


@pytest.mark.parametrize("seed", range(5))
def test_a_computer_player_that_always_slips_is_never_rude_and_still_finishes(seed):
    table = finish(Table(tips={0: "cr cl st", 3: "cr pl sp"}), error_rate=1, seed=seed)
    assert any(attempt.outcome is Outcome.WRONG for attempt in table.attempts)


def test_computer_players_finish_with_another_deck():
    setup = replace(SETUP, blends=("str", "spl", "gr", "gr", "gr") * 3, endings=("ap", "ing") * 5)
    events = simulate_game(RULES, setup, Context(standard_lexicon(), Random(0)))
    assert RULES.replay(setup, events).finish


def test_a_transcript_accounts_for_every_turn_card_and_point(games):
    for events in games:
        line = json.loads(json.dumps(RULES.transcript(SETUP, events)))
        assert list(line) == ["seats", "scores", "turns", "cards", "left"]
        assert len(line["turns"]) == RULES.replay(SETUP, events).turn.number
        for turn in line["turns"]:
            moved = turn["spin"] not in ("blend", "ending")
            assert list(turn) == ["seat", "spin", "to"][: 3 if moved else 2]
        stacks = [list(cards.values()) for cards in line["cards"]]
        assert line["scores"] == [sum(len(stack) or -1 for stack in own) for own in stacks]
        held = [blend for own in stacks for stack in own for blend in stack]
        assert sorted(held + line["left"]) == sorted(SETUP.blends)
