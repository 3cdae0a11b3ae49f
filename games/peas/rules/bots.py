"""Computer players, and the transcript that `simulate` prints of their games."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from games.engine.protocol import Context
from games.peas.rules.apply import apply
from games.peas.rules.events import Dealt, Event
from games.peas.rules.moves import Build, CantGo, Move
from games.peas.rules.options import Setup
from games.peas.rules.placements import (
    familiar_placements,
    listed_placements,
    placed_over,
    refusal_for,
    star_placements,
)
from games.peas.rules.state import (
    Fate,
    Placement,
    Play,
    Pod,
    State,
    pod_in_front_of,
    scores,
    sorted_letters,
    start,
)
from words.lexicon import Verdict

_FAVORITE_LENGTH = 3.2
_LENGTH_JITTER = 2.0  # how many letters longer than the shortest word the chosen one may be
_WORDS_TO_MISSPELL = 8


def bot_move(state: State, seat: int, context: Context, error_rate: float) -> Move:
    """Choose a short familiar word, as a child would, and misspell it at `error_rate`."""
    pod, hand = pod_in_front_of(state, seat), state.seats[seat].hand

    def rank(word: str) -> float:
        return abs(len(word) - _FAVORITE_LENGTH) + _LENGTH_JITTER * context.rng.random()

    arguments = pod, hand, state.setup, context.lexicon, rank
    candidates = chain(
        listed_placements(*arguments), star_placements(*arguments), familiar_placements(*arguments)
    )
    chosen = next(candidates, None)
    if chosen is None:
        return CantGo(seat)
    # One mistake a pass at most, so that a coached player's second attempt is right.
    if not state.seats[seat].turn.tried and context.rng.random() < error_rate:
        for candidate in (chosen, *islice(candidates, _WORDS_TO_MISSPELL - 1)):
            if wrong := list(misspelled_placements(candidate, pod, hand, state, context)):
                chosen = context.rng.choice(wrong)
                break
    return Build(seat, chosen.letters, chosen.start, pod.word)


def misspelled_placements(
    candidate: Placement, pod: Pod, hand: str, state: State, context: Context
) -> Iterator[Placement]:
    """Yield the misspellings of a placement that this hand could legally lay."""
    for written in context.misspell(candidate.word):
        placement = placed_over(written, pod.word, candidate.start)
        unknown = context.lexicon.check(written) is Verdict.UNKNOWN
        if unknown and not refusal_for(placement, pod, hand, state.setup):
            yield placement


def transcript(setup: Setup, history: Sequence[Event]) -> dict[str, object]:
    """Describe a whole game as one line of `simulate`."""
    state = start(setup)
    hands: list[tuple[str, ...]] = []
    plays: dict[int, tuple[Play, ...]] = {}
    for event in history:
        state = apply(state, event)
        if isinstance(event, Dealt):
            hands.append(event.hands)
        plays[state.round] = state.plays
    rounds = [
        {
            "hands": [sorted_letters(hand) for hand in dealt],
            "plays": _words_that_stood(plays[number]),
        }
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
