"""Reading a game's state from its snapshot, or from its events if the snapshot is damaged."""

import logging
from functools import lru_cache

from django import db

from classrooms.task_queue import enqueue
from games.engine.protocol import (
    AnyRules,
    AnyState,
    AnyView,
)
from games.models import Game

logger = logging.getLogger(__name__)


class Position:
    """A game state with its phase, scores and views. It never changes."""

    def __init__(self, rules: AnyRules, state: AnyState) -> None:
        self.state, self._rules = state, rules
        self.phase, self.scores = rules.phase(state), rules.scores(state)
        self._views: dict[int | None, AnyView] = {}

    def view(self, seat: int | None) -> AnyView:
        """What this seat may see of the state, or with None what everyone may see."""
        if seat not in self._views:
            self._views[seat] = self._rules.view(self.state, seat)
        return self._views[seat]


def load_position(game: Game, rules: AnyRules) -> Position | None:
    """Read a game's position, or return None if neither snapshot nor events can be read.

    If the snapshot is damaged, this replays the events and queues a task to repair it.
    """
    try:
        return Position(rules, rules.read_state(game.snapshot))
    except Exception:
        _queue_rebuild(game.pk, game.seed, game.version)
        state = replay_state(game, rules)
        return None if state is None else Position(rules, state)


def replay_state(game: Game, rules: AnyRules) -> AnyState | None:
    """Replay a game's stored events and return the state, or None if they cannot be replayed."""
    stored = game.events.filter(number__lte=game.version).values_list("data", flat=True)
    try:
        events = [rules.read_event(data) for data in stored]
        if len(events) != game.version:
            return None
        setup = rules.read_setup(game.setup)
        return Position(rules, rules.replay(setup, events)).state
    except db.Error:
        raise
    except Exception:
        return None


@lru_cache(maxsize=1000)
def _queue_rebuild(game_id: int, seed: str, version: int) -> None:
    """Queue the snapshot's repair, once for each version however many pages read it."""
    logger.error("The snapshot of game %s cannot be read.", game_id)
    enqueue("games.tasks.rebuild_snapshot", game_id)
