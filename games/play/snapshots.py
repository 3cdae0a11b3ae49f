"""Reading a game's state. Its events are the record, so they stand in for a damaged snapshot."""

import logging
from functools import lru_cache
from typing import Any

import msgspec
from django.db import Error as DatabaseFault

from classrooms.recent import Recent
from classrooms.task_queue import hasten
from games.engine.protocol import AnyRules
from games.models import Game

logger = logging.getLogger(__name__)


class Position:
    """A state, and what the rules make of it. Nothing in it changes, so its readers share it."""

    def __init__(self, rules: AnyRules, state: Any) -> None:
        self.state, self._rules = state, rules
        self.phase, self.scores = rules.phase(state), rules.scores(state)
        self._views: dict[int | None, Any] = {}

    def view(self, seat: int | None) -> Any:
        if seat not in self._views:
            self._views[seat] = self._rules.view(self.state, seat)
        return self._views[seat]


_positions: Recent[Position] = Recent()


def position_of(game: Game, rules: AnyRules) -> Position | None:
    """None if neither the snapshot nor the events can be read."""

    def read(snapshot: Any) -> Position:
        return Position(rules, msgspec.convert(snapshot, rules.state_type))

    try:
        return _positions.made_from(game.snapshot, read, key=(game.pk, game.seed))
    except Exception:
        _ask_for_mending(game.pk, game.seed, game.version)
        state = replayed(game, rules)
        return None if state is None else Position(rules, state)


def replayed(game: Game, rules: AnyRules) -> Any:
    """The state that the game's events lead to, or None if they cannot be played."""
    stored = game.events.filter(number__lte=game.version).values_list("data", flat=True)
    try:
        events = [msgspec.convert(data, rules.event_type) for data in stored]
        if len(events) != game.version:
            return None
        setup = msgspec.convert(game.setup, rules.setup_type)
        return Position(rules, rules.replay(setup, events)).state
    except DatabaseFault:
        raise
    except Exception:
        return None


@lru_cache(maxsize=1000)
def _ask_for_mending(game_id: int, seed: str, version: int) -> None:
    """Once for each state, however many pages read it."""
    logger.error("The snapshot of game %s cannot be read.", game_id)
    hasten("games.tasks.mend", game_id)
