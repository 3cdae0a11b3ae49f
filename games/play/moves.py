"""Handling what tablets send: moves, drafts, "I am …" and "Play again".

A request that is stale, repeated, malformed or for another's seat changes nothing.
"""

from collections.abc import Mapping

import msgspec

from games.engine.protocol import PhaseKind, PlayerMove, Refusal
from games.play import drafts, recovery
from games.play.steps import Cause, apply_step, save_game, start_game
from games.play.tables import LiveTable, load_table_at
from games.sessions import lifecycle
from games.timers import deadlines, expiry
from games.transactions import Change

MAX_FIELD_LENGTH = 100
_MAX_SEQUENCE_DIGITS = 15


class Paused(Refusal):
    """A move was sent while the session is paused."""

    reason = "Eyes on your teacher!"


class DidNotWork(Refusal):
    """The move raised an unexpected error, and was rolled back."""

    reason = "That did not work. Try again."


def token_for(live: LiveTable, seat: int) -> str:
    """The token that a seat's next move must carry.

    It works once, and only in this phase. Other players' moves do not invalidate it.
    """
    return f"{live.game.pk}:{live.phase.key}:{seat}:{live.game.moves_made[seat]}"


def make_move(change: Change, *, tablet_id: int, fields: Mapping[str, str]) -> Refusal | None:
    """Apply the move in a tablet's form. Return the refusal to show the player, if any."""
    live = _load_table_unless_overdue(change, tablet_id)
    if live is None or (move := _parse_move(live, tablet_id, fields)) is None:
        return None
    if change.session.paused:
        return Paused()
    refusal, applied = None, False

    def move_if_allowed(live: LiveTable) -> None:
        nonlocal refusal, applied
        try:
            applied = apply_step(change, live, move, Cause.PLAYER)
        except Refusal as refused:
            refusal = refused

    if not recovery.run_isolated(change, live, move_if_allowed, required=False):
        return DidNotWork()
    if refusal is None:
        # Only a move of the draft's own kind deletes it. Asking for a hint, say, does not.
        drafts.delete_draft(live.game, seat=move.seat, kind=fields["type"])
        lifecycle.after_game_steps(change, live)
    change.moved = live if applied else None
    return refusal


def submit_draft(change: Change, *, tablet_id: int, fields: Mapping[str, str]) -> None:
    """Store the half-made move in a tablet's form, if the table is waiting for its seat."""
    live, sequence = _load_table_unless_overdue(change, tablet_id), fields.get("sequence", "")
    if live is None or not sequence.isdecimal() or len(sequence) > _MAX_SEQUENCE_DIGITS:
        return
    move = _parse_move(live, tablet_id, fields)
    if move is None or move.seat not in live.phase.waiting:
        return
    data = msgspec.to_builtins(move)
    drafts.save_draft(
        live.game, seat=move.seat, phase=live.phase.key, sequence=int(sequence), move=data
    )


def take_tablet(change: Change, *, tablet_id: int, sitting_id: int | None) -> None:
    """Record who now holds a shared tablet. If it is their turn, their timer starts from full.

    During play, only the player whom the tablet is waiting for can take it.
    """
    live = _load_table_unless_overdue(change, tablet_id)
    if live is None:
        return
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
    live = load_table_at(change.session, tablet_id)
    if live and live.game.finished_at:
        if lifecycle.may_play_again(change.session):
            game = start_game(change, live.table).game
            if live.game.misses:  # what was just shown still aids, and missed words still return
                game.misses = live.game.misses
                game.save(update_fields=["misses"])
        change.mark_changed(live.table.pk)  # if it has become too late, the button goes


def _load_table_unless_overdue(change: Change, tablet_id: int) -> LiveTable | None:
    """Load the tablet's table, or return None if it has none or its deadline has passed.

    An overdue phase is ended here and now, since no worker has ended it yet.
    """
    live = load_table_at(change.session, tablet_id)
    if live and deadlines.is_overdue(live.game, change.now):
        expiry.run_timers_of(change, live, Cause.WATCHDOG)
        return None
    return live


def _parse_move(live: LiveTable, tablet_id: int, fields: Mapping[str, str]) -> PlayerMove | None:
    """Parse the form as a move of the tablet's seat. None if the token or a field is bad."""
    seat = live.seat_at(tablet_id)
    if seat is None or fields.get("token") != token_for(live, seat):
        return None
    if any(len(value) > MAX_FIELD_LENGTH or not value.isprintable() for value in fields.values()):
        return None
    return live.rules.read_move(dict(fields.items(), seat=seat))
