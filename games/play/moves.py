"""What players do. A request that is stale, doubled, malformed or not theirs changes nothing."""

from collections.abc import Mapping

import msgspec

from games.engine.protocol import PlayerMove, Refusal
from games.play import drafts, recovery
from games.play.steps import Cause, apply_step, start_game
from games.play.tables import LiveTable, load_table_at
from games.sessions import lifecycle
from games.timers import deadlines, expiry
from games.transactions import Change

LONGEST_FIELD = 100
_SEQUENCE_DIGITS = 15


class Paused(Refusal):
    reason = "Eyes on your teacher!"


class DidNotWork(Refusal):
    reason = "That did not work. Try again."


def token_for(live: LiveTable, seat: int) -> str:
    """Good for one move of this seat in this phase, whatever its neighbors do meanwhile."""
    return f"{live.game.pk}:{live.phase.key}:{seat}:{live.game.moves_made[seat]}"


def make_move(change: Change, *, tablet_id: int, fields: Mapping[str, str]) -> Refusal | None:
    """Returns the refusal that the player should hear of, if there is one."""
    live = _table_in_time(change, tablet_id)
    if live is None or (move := _own_move(live, tablet_id, fields)) is None:
        return None
    if change.session.paused:
        return Paused()
    refusal, counted = None, False

    def move_if_allowed(live: LiveTable) -> None:
        nonlocal refusal, counted
        try:
            counted = apply_step(change, live, move, Cause.PLAYER)
        except Refusal as refused:
            refusal = refused

    if not recovery.run_isolated(change, live, move_if_allowed, needed=False):
        return DidNotWork()
    if refusal is None:
        # A draft ends with the move that it was a draft of, and outlives others, such as a hint.
        drafts.delete_draft(live.game, seat=move.seat, kind=fields["type"])
        lifecycle.after_game_steps(change, live)
    change.moved = live if counted else None
    return refusal


def submit_draft(change: Change, *, tablet_id: int, fields: Mapping[str, str]) -> None:
    live, sequence = _table_in_time(change, tablet_id), fields.get("sequence", "")
    if live is None or not sequence.isdecimal() or len(sequence) > _SEQUENCE_DIGITS:
        return
    move = _own_move(live, tablet_id, fields)
    if move is None or move.seat not in live.phase.waiting:
        return
    data = msgspec.to_builtins(move)
    drafts.save_draft(
        live.game, seat=move.seat, phase=live.phase.key, sequence=int(sequence), move=data
    )


def play_again(change: Change, *, tablet_id: int) -> None:
    live = load_table_at(change.session, tablet_id)
    if live and live.game.finished_at:
        if lifecycle.may_play_again(change.session):
            start_game(change, live.table)
        change.mark_changed(live.table.pk)  # if it has become too late, the button goes


def _table_in_time(change: Change, tablet_id: int) -> LiveTable | None:
    """None after the buzzer, which then rings here if no worker has rung it yet."""
    live = load_table_at(change.session, tablet_id)
    if live and deadlines.is_overdue(live.game, change.now):
        expiry.run_timers_of(change, live, Cause.WATCHDOG)
        return None
    return live


def _own_move(live: LiveTable, tablet_id: int, fields: Mapping[str, str]) -> PlayerMove | None:
    seat = live.seat_at(tablet_id)
    if seat is None or fields.get("token") != token_for(live, seat):
        return None
    if any(len(value) > LONGEST_FIELD or not value.isprintable() for value in fields.values()):
        return None
    return live.rules.read_move(dict(fields.items(), seat=seat))
