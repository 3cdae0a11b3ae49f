"""Acting on timers that have run out: ending overdue phases, and moving computer players.

How late each deadline was acted on is stored, for the status page and the benchmark.
"""

import logging
from datetime import datetime, timedelta
from math import ceil

from django.db.models import QuerySet
from django.utils import timezone

from classrooms import prepared
from games.models import Game, GameEvent
from games.play import recovery
from games.play.steps import Cause, end_phase, move_bots
from games.play.tables import LiveTable, with_players
from games.sessions import lifecycle
from games.timers import deadlines
from games.transactions import Change, edit_session

logger = logging.getLogger(__name__)
_MILLISECOND = timedelta(milliseconds=1)


def run_due_timers(*, due_by: datetime, cause: Cause, game_id: int | None = None) -> None:
    """Run the timers that are due by `due_by`, for every game or only for `game_id`."""
    for due_id, session_id in deadlines.games_due(due_by):
        if game_id not in (None, due_id):
            continue
        try:
            _run_game_timers(session_id, due_id, cause)
        except Exception:
            # An error in one session must not keep the others waiting.
            logger.exception("Game %s could not be woken.", due_id)


def run_timers_of(change: Change, live: LiveTable, cause: Cause) -> None:
    """Move the table's computer players if they are due, and end its phase if it is overdue."""

    def do_what_is_due(live: LiveTable) -> None:
        if live.game.bots_due and live.game.bots_due <= change.now:
            move_bots(change, live)
        game = live.game
        if game.deadline and deadlines.is_overdue(game, change.now):
            due, first = game.deadline + deadlines.GRACE, game.version + 1
            end_phase(change, live, cause)
            game.events.filter(number=first).update(late=timezone.now() - due)

    if recovery.run_isolated(change, live, do_what_is_due):
        lifecycle.after_game_steps(change, live)


def lateness_since(moment: datetime) -> list[float]:
    """How late each deadline since `moment` was acted on, in milliseconds, in ascending order."""
    expired = GameEvent.objects.filter(late__isnull=False, at__gte=moment).order_by("late")
    return [(late or timedelta()) / _MILLISECOND for late in expired.values_list("late", flat=True)]


def percentile(ascending: list[float], percent: float) -> float | None:
    """The nearest-rank percentile of a sorted list, or None if it is empty."""
    return ascending[ceil(len(ascending) * percent / 100) - 1] if ascending else None


def _run_game_timers(session_id: int, game_id: int, cause: Cause) -> None:
    """Lock the session and run one game's timers. A game that cannot be read is recovered."""
    with edit_session(session_id, automatic=True) as change:
        # Check again under the session's lock, so that two tasks end a phase only once.
        game = _game_with_table.first(game_id)
        if game is None or not deadlines.is_due(game, change.now):
            return
        if tables := with_players(change.session, [game]):
            run_timers_of(change, tables[0], cause)
        else:
            recovery.recover_game(change, game)


@prepared.Query
def _game_with_table(game_id: int) -> QuerySet[Game]:
    return Game.objects.filter(pk=game_id).select_related("table")
