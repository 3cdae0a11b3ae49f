"""`run_at_table`: doing one thing to one table's game, and then whatever its session must do."""

from collections.abc import Callable
from typing import TypeVar

from django import db

from games.engine.protocol import Refusal
from games.play import recovery
from games.sessions import lifecycle
from games.transactions import NoGame, TableChange, edit_session, edit_table

T = TypeVar("T")


class DidNotWork(Refusal):
    """The action raised an unexpected error, and was rolled back."""

    reason = "That did not work. Try again."


def run_at_table(
    table_id: int | None, action: Callable[[TableChange], T], *, automatic: bool = False
) -> T | None:
    """Run `action` inside `edit_table` and return its result, or None if there is no game.

    A Refusal rolls it back. So does any other error, after which the game is recovered and
    DidNotWork is raised. The session hears of a finished game once the table's lock is released.
    """
    change = None
    try:
        with edit_table(table_id, automatic=automatic) as change:
            result = action(change)
    except NoGame:
        return None
    except (Refusal, db.Error):
        raise
    except Exception as error:
        if change is None:
            raise
        _recover(change, required=automatic)
        raise DidNotWork from error
    if change.live.game.finish_pending:
        lifecycle.catch_up_on_finished_games(change.session.pk)
    return result


def _recover(failed: TableChange, *, required: bool) -> None:
    """Recover the game. It is not given up if someone else has changed or repaired it meanwhile."""
    table = failed.live.table
    with edit_session(table.session_id, automatic=True) as change:
        is_as_it_was = change.session.tables.filter(pk=table.pk, version=table.version - 1).exists()
        recovery.recover_from_error(change, failed.live, required=required and is_as_it_was)
