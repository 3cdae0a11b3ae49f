"""Computer players, who play like a child: short familiar words, and now and then a slip."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from games.engine.misspellings import misspellings
from games.engine.protocol import Context
from games.peas.rules.apply import apply
from games.peas.rules.events import Dealt, Event
from games.peas.rules.moves import Build, CantGo, Move
from games.peas.rules.options import Setup
from games.peas.rules.placements import familiar_placements, fault_in, placed_over, star_placements
from games.peas.rules.state import (
    Fate,
    Placement,
    Play,
    Pod,
    State,
    pod_before,
    scores,
    start,
    together,
)
from words.lexicon import Verdict

_FAVORITE_LENGTH = 3.2
_WHIM = 2.0  # how many letters longer than the shortest word the chosen one may be
_WORDS_TO_SLIP_ON = 8


def bot_move(state: State, seat: int, context: Context, slips: float) -> Move:
    pod, hand = pod_before(state, seat), state.seats[seat].hand

    def appeal(word: str) -> float:
        return abs(len(word) - _FAVORITE_LENGTH) + _WHIM * context.rng.random()

    at_hand = pod, hand, state.setup, context.lexicon, appeal
    ideas = chain(star_placements(*at_hand), familiar_placements(*at_hand))
    chosen = next(ideas, None)
    if chosen is None:
        return CantGo(seat)
    # One slip a pass at most, so that a coached player's second try is right.
    if not state.seats[seat].turn.tried and context.rng.random() < slips:
        for idea in (chosen, *islice(ideas, _WORDS_TO_SLIP_ON - 1)):
            if wrong := list(slips_for(idea, pod, hand, state, context)):
                chosen = context.rng.choice(wrong)
                break
    return Build(seat, chosen.letters, chosen.start, pod.word)


def slips_for(
    idea: Placement, pod: Pod, hand: str, state: State, context: Context
) -> Iterator[Placement]:
    for written in misspellings(idea.word):
        placement = placed_over(written, pod.word, idea.start)
        unknown = context.lexicon.check(written) is Verdict.UNKNOWN
        if unknown and not fault_in(placement, pod, hand, state.setup):
            yield placement


def transcript(setup: Setup, history: Sequence[Event]) -> dict[str, object]:
    state = start(setup)
    hands: list[tuple[str, ...]] = []
    plays: dict[int, tuple[Play, ...]] = {}
    for event in history:
        state = apply(state, event)
        if isinstance(event, Dealt):
            hands.append(event.hands)
        plays[state.round] = state.plays
    rounds = [
        {"hands": [together(hand) for hand in dealt], "plays": _words_that_stood(plays[number])}
        for number, dealt in enumerate(hands, start=1)
    ]
    return {"seats": setup.seats, "scores": list(scores(state)), "rounds": rounds}


def _words_that_stood(plays: Sequence[Play]) -> list[dict[str, object]]:
    return [
        {
            "pass": play.pass_number,
            "seat": play.seat,
            "pod": play.pod,
            "word": play.placement.word,
            "start": play.placement.start,
        }
        for play in plays
        if play.fate is Fate.STANDING
    ]
