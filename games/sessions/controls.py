"""What the teacher does to the games of a session."""

from collections.abc import Collection
from datetime import timedelta

from classrooms.exceptions import ServiceError
from games.engine.protocol import Command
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
    if change.session.is_running:
        deadlines.pause(change.session, at=change.now)
        change.mark_changed()


def resume(change: Change) -> None:
    session = change.session
    if session.paused and session.status == GameSession.Status.PLAYING:
        if session.gathering:
            lifecycle.finish_rejoining(change)
        session.paused, session.stamped_at = False, change.now
        for_each_table(change, lambda live: save_game(change, live))
        change.mark_changed()


def add_time(change: Change, number: int | None = None) -> None:
    for live in for_each_table(change, lambda live: deadlines.add_time(live.game), number):
        change.mark_changed(live.table.pk)


def end_phases(change: Change, moments: Collection[str]) -> None:
    """End the passes, turns or breaks that the teacher saw, and none that began since."""

    def end_if_seen(live: LiveTable) -> None:
        if live.moment in moments:
            end_phase(change, live, Cause.TEACHER)

    if change.session.status == GameSession.Status.PLAYING:
        lifecycle.after_game_steps(change, *for_each_table(change, end_if_seen))


def advance_class_to(change: Change, played: int) -> None:
    """It names where the class goes to, so that a second tap skips nothing."""
    if change.session.status == GameSession.Status.PLAYING:
        lifecycle.after_game_steps(
            change, *for_each_table(change, lambda live: advance_to(change, live, played))
        )


def send_command(change: Change, order: Command, number: int | None = None) -> None:
    told = for_each_table(
        change, lambda live: apply_step(change, live, order, Cause.TEACHER), number
    )
    lifecycle.after_game_steps(change, *told)


def set_timers(change: Change, timers: str) -> None:
    if timers not in GameSession.Timers.values:
        raise ServiceError("Timers can be shown, hidden or off.")
    change.session.timers = timers
    for_each_table(change, lambda live: save_game(change, live))
    change.mark_changed()


def set_flag(change: Change, name: str, on: bool) -> None:
    setattr(change.session, name, on)
    change.mark_changed()


def set_bell(change: Change, minutes: int | None) -> None:
    """From now, or in the lobby from the start. A last round that was called stays called."""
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
