"""A whole game as one line of the `simulate` command."""

from collections.abc import Sequence

from games.peas.rules.apply import apply
from games.peas.rules.events import Dealt, Event
from games.peas.rules.letters import together
from games.peas.rules.options import Setup
from games.peas.rules.scoring import scores
from games.peas.rules.state import Fate, Play, start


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
