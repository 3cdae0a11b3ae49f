"""Collects the slips that computer players make in whole games of Pea Pods."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from games.engine.protocol import Begin, Context, GoOn, PhaseKind
from games.peas.rules import RULES
from games.peas.rules.bots import misspelled_placements
from games.peas.rules.moves import Build
from games.peas.rules.options import GENTLE, PRINTED
from games.peas.rules.state import Placement, State, pod_in_front_of
from words.lexicon import standard_lexicon

SEATS = 4
SLIPS = 0.3


class Case(NamedTuple):
    written: str
    meant: str
    beneath: str = ""
    hand: str = ""


def slips_in_game(seed: int) -> Iterator[Case]:
    chance = Random(seed)
    context = Context(standard_lexicon(), chance)
    state = RULES.start(RULES.set_up(chance.choice((PRINTED, GENTLE)), SEATS))
    state = RULES.advance(state, RULES.decide(state, Begin(), context))
    while (phase := RULES.phase(state)).kind is not PhaseKind.OVER:
        if not phase.waiting:
            state = RULES.advance(state, RULES.decide(state, GoOn(), context))
            continue
        # With the same luck and no slips, the player makes the word that it had in mind.
        luck = chance.getstate()
        meant = RULES.bot_move(state, phase.waiting[0], context, 0)
        chance.setstate(luck)
        move = RULES.bot_move(state, phase.waiting[0], context, SLIPS)
        if isinstance(meant, Build) and isinstance(move, Build):
            yield from _as_slip(move, meant, state, context)
        state = RULES.advance(state, RULES.decide(state, move, context))


def _as_slip(move: Build, meant: Build, state: State, context: Context) -> Iterator[Case]:
    """Yield the move if it misspells that word, and not another that the player turned to."""
    pod, hand = pod_in_front_of(state, move.seat), state.seats[move.seat].hand
    idea, made = Placement(meant.letters, meant.start), Placement(move.letters, move.start)
    if made in misspelled_placements(idea, pod, hand, state, context):
        yield Case(made.word, idea.word, pod.word, hand)
