"""The teacher's controls during a session: pausing, moving games on, timers and settings."""

from collections.abc import Collection
from datetime import timedelta

from classrooms.exceptions import ServiceError
from games.engine.protocol import Command, PhaseKind
from games.models import GameSession
from games.play.recovery import for_each_table
from games.play.steps import (
    Cause,
    advance_to,
    apply_step,
    call_last_round_if_due,
    end_phase,
    save_game,
)
from games.play.tables import LiveTable
from games.sessions import lifecycle
from games.timers import deadlines
from games.timers.bell import check_minutes
from games.transactions import Change


def pause(change: Change) -> None:
    """Pause the session and stop its timers, if it is running."""
    if change.session.is_running:
        deadlines.pause(change.session, at=change.now)
        change.mark_changed()


def resume(change: Change) -> None:
    """Restart a paused session's timers. A reopened session goes on with whoever has rejoined."""
    session = change.session
    if session.paused and session.status == GameSession.Status.PLAYING:
        if session.gathering:
            lifecycle.finish_rejoining(change)
        session.paused, session.stamped_at = False, change.now
        for_each_table(change, lambda live: save_game(change, live))
        change.mark_changed()


def end_phases(change: Change, moments: Collection[str]) -> None:
    """End the current phase at each table whose `LiveTable.moment` is among `moments`.

    The page sends the moments that it showed, so a phase that began since is left alone. In a pause
    only breaks end, since nobody could have played the rest.
    """

    def end_if_seen(live: LiveTable) -> None:
        is_frozen = change.session.paused and live.phase.kind is PhaseKind.PLAY
        if live.moment in moments and not is_frozen:
            end_phase(change, live, Cause.TEACHER)

    if change.session.status == GameSession.Status.PLAYING:
        for_each_table(change, end_if_seen)
        lifecycle.handle_finished_games(change)


def advance_class_to(change: Change, played: int) -> None:
    """Move every table of a teacher-led activity on until `played` phases are over.

    It takes a target and not a step, so that a double tap skips nothing. A pause holds it.
    """
    if change.session.is_running:
        for_each_table(change, lambda live: advance_to(change, live, played))
        lifecycle.handle_finished_games(change)


def send_command(change: Change, command: Command, number: int | None = None) -> None:
    """Apply a command to the numbered table's game, or with None to every unfinished game."""
    for_each_table(change, lambda live: apply_step(change, live, command, Cause.TEACHER), number)
    lifecycle.handle_finished_games(change)


def add_time(change: Change, number: int | None = None) -> None:
    """Extend the timer of the numbered table, or with None of every table."""
    for live in for_each_table(change, lambda live: deadlines.add_time(live.game), number):
        change.mark_changed(live.table.pk)


def set_timers(change: Change, timers: str) -> None:
    """Show, hide or turn off the timers, and reschedule every game to match."""
    if timers not in GameSession.Timers.values:
        raise ServiceError("Timers can be shown, hidden or off.")
    change.session.timers = timers
    for_each_table(change, lambda live: save_game(change, live))
    change.mark_changed()


def set_flag(change: Change, name: str, on: bool) -> None:
    """Set one of the session's boolean fields, such as `muted`. The caller vouches for `name`."""
    setattr(change.session, name, on)
    change.mark_changed()


def set_bell(change: Change, minutes: int | None) -> None:
    """Set the session's end time, or with None remove it.

    The minutes count from now, or in the lobby from the start. A last round that has already been
    called stays called.
    """
    check_minutes(minutes)
    session = change.session
    if minutes is None:
        session.minutes = session.ends_at = None
    elif session.status == GameSession.Status.PLAYING:
        session.ends_at = change.now + timedelta(minutes=minutes)
        for_each_table(
            change, lambda live: call_last_round_if_due(change, live, phase_is_new=False)
        )
    else:
        session.minutes = minutes
    change.mark_changed()
