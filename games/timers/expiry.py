"""Acting on timers that have run out: ending overdue phases, and moving computer players.

How late each deadline was acted on is stored, for the status page and the benchmark.
"""

import logging
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from math import ceil

from django.utils import timezone

from games.models import Game, GameEvent
from games.play import recovery
from games.play.steps import Cause, end_phase, move_bots
from games.play.table_actions import DidNotWork, run_at_table
from games.timers import deadlines
from games.transactions import TableChange

logger = logging.getLogger(__name__)
_MILLISECOND = timedelta(milliseconds=1)


def run_due_timers(*, due_by: datetime, cause: Cause, game_id: int | None = None) -> None:
    """Run the timers that are due by `due_by`, for every game or only for `game_id`."""
    for game in deadlines.games_due(due_by, game_id):
        try:
            if not deadlines.is_held_back(game, due_by):
                run_timers_at(game, cause)
            elif game_id:
                deadlines.retry_soon(game, due_by)
        except Exception:
            # An error at one table must not keep the others waiting.
            logger.exception("Game %s could not be woken.", game.pk)


def run_timers_at(game: Game, cause: Cause) -> None:
    """Lock a game's table and run its timers. A game that fails or cannot be read is recovered."""
    with suppress(DidNotWork):
        if run_at_table(game.table_id, partial(run_timers_of, cause=cause), automatic=True) is None:
            recovery.rebuild_snapshot(game.pk)


def run_timers_of(change: TableChange, cause: Cause) -> bool:
    """Move the table's computer players if they are due, and end its phase if it is overdue.

    Both are checked under the lock, so that two tasks act only once. Return whether either was.
    """
    live, game = change.live, change.live.game
    if game.bots_due and game.bots_due <= change.now:
        move_bots(change, live)
    if game.deadline and deadlines.is_overdue(game, change.now):
        due, first = game.deadline + deadlines.GRACE, game.version + 1
        end_phase(change, live, cause)
        game.events.filter(number=first).update(late=timezone.now() - due)
    return bool(change.changed_tables)


def lateness_since(moment: datetime) -> list[float]:
    """How late each deadline since `moment` was acted on, in milliseconds, in ascending order."""
    expired = GameEvent.objects.filter(late__isnull=False, at__gte=moment).order_by("late")
    return [(late or timedelta()) / _MILLISECOND for late in expired.values_list("late", flat=True)]


def percentile(ascending: list[float], percent: float) -> float | None:
    """The nearest-rank percentile of a sorted list, or None if it is empty."""
    return ascending[ceil(len(ascending) * percent / 100) - 1] if ascending else None
