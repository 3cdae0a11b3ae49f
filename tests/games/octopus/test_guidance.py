"""Which spaces stand out, and how long a game takes children who tap them."""

from random import Random
from statistics import median

import pytest

from games.engine.protocol import Begin, Context
from games.octopus.filters import standing_out
from games.octopus.rules import RULES
from games.octopus.rules.guidance import leading_spaces
from games.octopus.rules.hints import best_spaces
from games.octopus.rules.moves import AskHint, Go
from games.octopus.rules.state import Step
from tests.games.octopus.table import Table
from words.lexicon import standard_lexicon

GAMES = 20
TAPS = {
    "any space": lambda state: sorted(state.reachable()),
    "what stands out": leading_spaces,
    "the best space": lambda state: best_spaces(state, standard_lexicon()),
}


@pytest.mark.parametrize(("spin", "spaces"), [(6, ("4.6", "7.6")), (2, ("1.2",))])
def test_only_the_tips_and_treasures_that_give_blends_stand_out(spin, spaces):
    view = Table(tips={4: "cl"}).spin(spin).view(0)
    assert view.leading == spaces
    assert len(view.reachable) > len(spaces)


def test_with_no_blend_in_reach_the_space_nearest_to_one_stands_out():
    assert Table(markers=["7.4"]).spin(1).view(0).leading == ("7.5",)


def test_what_stands_out_does_not_tell_which_blends_make_a_word():
    fitting, useless = (Table(tips={4: blend}).spin(6).view(0) for blend in ("cl", "tw"))
    assert fitting.leading == useless.leading


def test_after_a_hint_only_its_space_stands_out():
    table = Table(tips={4: "cl"}).spin(6)
    table.play(AskHint(0))
    assert standing_out(table.view(0)) == ("4.6",)


def turns_taken(choices, seats, seed):
    """All but the choice of a space is played as a computer player would."""
    context = Context(standard_lexicon(), Random(seed))
    state, move = RULES.start(RULES.set_up(RULES.printed, seats)), Begin()
    while not (state := RULES.advance(state, RULES.decide(state, move, context))).finish:
        if state.turn.step is Step.MOVE:
            move = Go(state.turn.seat, context.rng.choice(choices(state)))
        else:
            move = RULES.bot_move(state, state.turn.seat, context, 0)
    return state.turn.number


@pytest.mark.parametrize("seats", [2, 4])
def test_children_who_tap_what_stands_out_finish_within_forty_turns(seats):
    turns = {
        name: median(turns_taken(choices, seats, seed) for seed in range(GAMES))
        for name, choices in TAPS.items()
    }
    print(f"\nMedian turns with {seats} players: {turns}")
    assert turns["what stands out"] <= 40
    assert turns["what stands out"] < turns["any space"] / 3
