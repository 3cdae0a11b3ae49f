"""Handling what tablets send: moves, "I am …" and "Play again".

A request that is stale, repeated, malformed or for another's seat changes nothing.
"""

from collections.abc import Mapping
from functools import partial

from games.engine.protocol import AnyRules, PhaseKind, PlayerMove, Refusal
from games.models import Game
from games.play.loading import load_table
from games.play.steps import Cause, apply_step, save_game, start_game
from games.play.table_actions import run_at_table
from games.play.tables import LiveTable
from games.sessions import lifecycle
from games.timers import deadlines, expiry
from games.transactions import Change, TableChange

MAX_FIELD_LENGTH = 100


class Paused(Refusal):
    """A move was sent while the session is paused."""

    reason = "Eyes on your teacher!"


def token_for(live: LiveTable, seat: int) -> str:
    """The token that a seat's next move, and its drafts, must carry.

    It works once, in this phase, for this player. Other players' moves do not invalidate it.
    """
    return token_of(live.game, live.phase.key, seat, live.players[seat].sitting_id)


def token_of(game: Game, phase_key: str, seat: int, sitting_id: int) -> str:
    return f"{game.pk}:{phase_key}:{sitting_id}:{seat}:{game.moves_made[seat]}"


def read_move(rules: AnyRules, seat: int, fields: Mapping[str, str]) -> PlayerMove | None:
    """Parse a form as a move of this seat, or return None if a field is bad."""
    if any(len(value) > MAX_FIELD_LENGTH or not value.isprintable() for value in fields.values()):
        return None
    return rules.read_move(dict(fields.items(), seat=seat))


def make_move(
    table_id: int | None, *, tablet_id: int, fields: Mapping[str, str]
) -> LiveTable | None:
    """Apply the move in a tablet's form. Return the table if it counted, or raise a Refusal."""
    return run_at_table(table_id, partial(_apply_move, tablet_id=tablet_id, fields=fields))


def _apply_move(
    change: TableChange, *, tablet_id: int, fields: Mapping[str, str]
) -> LiveTable | None:
    live, seat = change.live, change.live.seat_at(tablet_id)
    if _end_phase_if_overdue(change):
        return None
    if seat is None or fields.get("token") != token_for(live, seat):
        return None
    if (move := read_move(live.rules, seat, fields)) is None:
        return None
    if change.session.paused:
        raise Paused
    return live if apply_step(change, live, move, Cause.PLAYER) else None


def take_tablet(change: TableChange, *, tablet_id: int, sitting_id: int | None) -> None:
    """Record who now holds a shared tablet. If it is their turn, their timer starts from full.

    During play, only the player whom the tablet is waiting for can take it.
    """
    if _end_phase_if_overdue(change):
        return
    live = change.live
    sharing = {live.players[seat].sitting_id: seat for seat in live.seats_on(tablet_id)}
    seat = sharing.get(sitting_id or 0)
    in_play = live.phase.kind is PhaseKind.PLAY
    if seat is None or not live.must_take_tablet(seat):
        return
    if in_play and seat != live.seat_at(tablet_id):
        return
    live.game.holders = [*(each for each in live.game.holders if each not in sharing), sitting_id]
    if in_play and seat in live.timed_seats:
        deadlines.refill_timer(live.game)
    save_game(change, live)


def play_again(change: Change, *, tablet_id: int) -> None:
    """Start a new game at the tablet's table, if it has finished and the session allows it."""
    here = change.session.participants.filter(tablet=tablet_id)
    live = load_table(change.session, here.values_list("table", flat=True).first())
    if live and live.game.finished_at:
        if lifecycle.may_play_again(change.session):
            game = start_game(change, live.table).game
            if live.game.misses:  # what was just shown still aids, and missed words still return
                game.misses = live.game.misses
                game.save(update_fields=["misses"])
        change.mark_changed(live.table.pk)  # if it has become too late, the button goes


def _end_phase_if_overdue(change: TableChange) -> bool:
    """End a phase whose deadline has passed, since no worker has yet. Return whether it had."""
    if is_overdue := deadlines.is_overdue(change.live.game, change.now):
        expiry.run_timers_of(change, Cause.WATCHDOG)
    return is_overdue
