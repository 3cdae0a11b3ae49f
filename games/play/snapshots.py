"""Reading a game's state. Its events are the record, so they stand in for a damaged snapshot."""

import logging
from functools import lru_cache

from django.db import Error as DatabaseFault

from classrooms.recent import Recent
from classrooms.task_queue import enqueue_on_commit
from games.engine.protocol import (
    AnyRules,
    AnyState,
    AnyView,
)
from games.models import Game

logger = logging.getLogger(__name__)


class Position:
    """A state, and what the rules make of it. Nothing in it changes, so its readers share it."""

    def __init__(self, rules: AnyRules, state: AnyState) -> None:
        self.state, self._rules = state, rules
        self.phase, self.scores = rules.phase(state), rules.scores(state)
        self._views: dict[int | None, AnyView] = {}

    def view(self, seat: int | None) -> AnyView:
        if seat not in self._views:
            self._views[seat] = self._rules.view(self.state, seat)
        return self._views[seat]


_positions: Recent[Position] = Recent()


def load_position(game: Game, rules: AnyRules) -> Position | None:
    """None if neither the snapshot nor the events can be read."""

    def read(snapshot: object) -> Position:
        return Position(rules, rules.read_state(snapshot))

    try:
        return _positions.made_from(game.snapshot, read, key=(game.pk, game.seed))
    except Exception:
        _queue_rebuild(game.pk, game.seed, game.version)
        state = replay_state(game, rules)
        return None if state is None else Position(rules, state)


def replay_state(game: Game, rules: AnyRules) -> AnyState | None:
    """The state that the game's events lead to, or None if they cannot be played."""
    stored = game.events.filter(number__lte=game.version).values_list("data", flat=True)
    try:
        events = [rules.read_event(data) for data in stored]
        if len(events) != game.version:
            return None
        setup = rules.read_setup(game.setup)
        return Position(rules, rules.replay(setup, events)).state
    except DatabaseFault:
        raise
    except Exception:
        return None


@lru_cache(maxsize=1000)
def _queue_rebuild(game_id: int, seed: str, version: int) -> None:
    """Once for each state, however many pages read it."""
    logger.error("The snapshot of game %s cannot be read.", game_id)
    enqueue_on_commit("games.tasks.rebuild_snapshot", game_id)
