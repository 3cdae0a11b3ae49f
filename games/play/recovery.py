"""Containing an error in one table's game, so that the other tables play on.

The failed step is rolled back and the snapshot is rebuilt from the events. If that cannot help, the
game is abandoned and the table gets a new one.
"""

import logging
from collections.abc import Callable
from functools import lru_cache

import msgspec
from django import db
from django.db import transaction

from games.models import Game
from games.play.loading import load_tables
from games.play.snapshots import replay_state
from games.play.steps import start_game
from games.play.tables import LiveTable
from games.transactions import Change, edit_session

logger = logging.getLogger(__name__)

Action = Callable[[LiveTable], object]


def for_each_table(change: Change, action: Action, number: int | None = None) -> list[LiveTable]:
    """Run `action` on every unfinished game, or only on the numbered table's.

    Return the tables at which it succeeded.
    """
    return [
        live
        for live in load_tables(change.session)
        if not live.game.finished_at
        and number in (None, live.table.number)
        and _run_isolated(change, live, action)
    ]


def _run_isolated(change: Change, live: LiveTable, action: Action) -> bool:
    """Run `action` on one table in a savepoint, and return whether it succeeded.

    After a failure nothing of it is stored, and `live` must not be used again.
    """
    try:
        with transaction.atomic():
            action(live)
    except db.Error:
        raise  # not this game's fault: the step is retried when the database is back
    except Exception:
        recover_from_error(change, live, required=True)
        return False
    return True


def recover_from_error(change: Change, live: LiveTable, *, required: bool) -> None:
    """Log the exception that is being handled, and rebuild the snapshot of the game that raised it.

    If that was sound already, and the game cannot go on without the failed step, it is abandoned.
    """
    _log_once(live.game.pk, live.game.seed)
    game = Game.objects.get(pk=live.game.pk)
    if not _store_replayed_state(change, game) and required:
        _abandon_game(change, game)


def rebuild_snapshot(game_id: int) -> None:
    """Rebuild a game's snapshot from its events, or abandon it if they cannot be replayed."""
    games = Game.objects.filter(pk=game_id, broken=False)
    for session_id in games.values_list("table__session", flat=True):
        with edit_session(session_id, automatic=True) as change:
            for game in games.all():
                is_rebuilt = _store_replayed_state(change, game)
                if not is_rebuilt and replay_state(game, game.table.activity.rules) is None:
                    _abandon_game(change, game)


def _store_replayed_state(change: Change, game: Game) -> bool:
    """Replay the events and save the result if it differs from the snapshot. Say if it did."""
    state = replay_state(game, game.table.activity.rules)
    snapshot = msgspec.json.decode(msgspec.json.encode(state))
    if state is None or snapshot == game.snapshot:
        return False
    game.snapshot = snapshot
    game.save(update_fields=["snapshot"])
    change.mark_changed(game.table_id)
    return True


def _abandon_game(change: Change, game: Game) -> None:
    """Mark a game as broken, keeping its attempts, and start a new one at its table.

    A table gets only one replacement, in case that fails in the same way.
    """
    logger.error("Game %s cannot go on, and is given up.", game.pk)
    is_first = not game.table.games.filter(broken=True).exists()
    game.broken, game.finished_at = True, game.finished_at or change.now
    game.deadline = game.bots_due = game.time_left = None
    game.drafts = {}
    game.save()
    change.mark_changed()
    if is_first and change.session.is_under_way:
        try:
            with transaction.atomic():
                start_game(change, game.table)
        except db.Error:
            raise
        except Exception:
            logger.exception("Table %s could not be dealt a new game.", game.table_id)


@lru_cache(maxsize=1000)
def _log_once(game_id: int, seed: str) -> None:
    """Log the current exception, once for each game. The arguments are the cache key."""
    logger.exception("A step of game %s failed.", game_id)
