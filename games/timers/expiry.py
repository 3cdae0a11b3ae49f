"""Doing what has fallen due: buzzers, and computer players' moves."""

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
from games.transactions import Change, changing

logger = logging.getLogger(__name__)
_MILLISECOND = timedelta(milliseconds=1)


def wake_due(*, due_by: datetime, cause: Cause, game_id: int | None = None) -> None:
    for due_id, session_id in deadlines.games_due(due_by):
        if game_id not in (None, due_id):
            continue
        try:
            _wake(session_id, due_id, cause)
        except Exception:
            # One session's trouble must not keep the others waiting.
            logger.exception("Game %s could not be woken.", due_id)


def catch_up(change: Change, live: LiveTable, cause: Cause) -> None:
    def do_what_is_due(live: LiveTable) -> None:
        if live.game.bots_due and live.game.bots_due <= change.now:
            move_bots(change, live)
        game = live.game
        if game.deadline and deadlines.is_overdue(game, change.now):
            due, first = game.deadline + deadlines.GRACE, game.version + 1
            end_phase(change, live, cause)
            game.events.filter(number=first).update(late=timezone.now() - due)

    if recovery.safely(change, live, do_what_is_due):
        lifecycle.follow_up(change, live)


def _wake(session_id: int, game_id: int, cause: Cause) -> None:
    with changing(session_id, by_itself=True) as change:
        # Judged again under the session's lock, so that two wake-ups end a phase only once.
        game = _game.first(game_id)
        if game is None or not deadlines.is_due(game, change.now):
            return
        if tables := with_players(change.session, [game]):
            catch_up(change, tables[0], cause)
        else:
            recovery.mend_game(change, game)


@prepared.Query
def _game(game_id: int) -> QuerySet[Game]:
    return Game.objects.filter(pk=game_id).select_related("table")


def milliseconds_since(moment: datetime) -> list[float]:
    """One figure for each timer, the least first."""
    rung = GameEvent.objects.filter(late__isnull=False, at__gte=moment).order_by("late")
    return [(late or timedelta()) / _MILLISECOND for late in rung.values_list("late", flat=True)]


def percentile(ascending: list[float], percent: float) -> float | None:
    return ascending[ceil(len(ascending) * percent / 100) - 1] if ascending else None
