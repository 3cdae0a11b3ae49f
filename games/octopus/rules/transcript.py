"""A game as one line of `simulate`."""

from collections.abc import Sequence

from games.octopus.rules.apply import apply
from games.octopus.rules.events import Event, Moved, Spun
from games.octopus.rules.setup import Setup
from games.octopus.rules.state import Player, scores, start


def transcript(setup: Setup, events: Sequence[Event]) -> dict[str, object]:
    state = start(setup)
    turns: dict[int, dict[str, object]] = {}  # by number, so that a second spin replaces the first
    for event in events:
        if isinstance(event, Spun):
            turns[state.turn.number] = {"seat": event.seat, "spin": event.spin}
        elif isinstance(event, Moved):
            turns[state.turn.number]["to"] = event.path[-1]
        state = apply(state, event)
    return {
        "seats": setup.seats,
        "scores": list(scores(state)),
        "turns": list(turns.values()),
        "cards": [_blends_by_ending(player) for player in state.players],
        "left": sorted(state.on_board + state.set_aside),
    }


def _blends_by_ending(player: Player) -> dict[str, list[str]]:
    stacks: dict[str, list[str]] = {}
    for card in player.cards:
        stacks.setdefault(card.ending, []).extend(card.blends)
    return stacks
