"""What the teacher does to the games of a session."""

from collections.abc import Collection
from datetime import timedelta

from classrooms.exceptions import Refused
from games.engine.protocol import Order
from games.models import GameSession
from games.play.recovery import each_table
from games.play.steps import Cause, end_phase, lead_on, mind_the_bell, save, step
from games.play.tables import LiveTable
from games.sessions import lifecycle
from games.timers import deadlines
from games.timers.bell import check_minutes
from games.transactions import Change


def pause(change: Change) -> None:
    if change.session.is_running:
        deadlines.pause(change.session, at=change.now)
        change.touch()


def resume(change: Change) -> None:
    session = change.session
    if session.paused and session.status == GameSession.Status.PLAYING:
        if session.gathering:
            lifecycle.finish_gathering(change)
        session.paused, session.stamped_at = False, change.now
        each_table(change, lambda live: save(change, live))
        change.touch()


def add_time(change: Change, number: int | None = None) -> None:
    for live in each_table(change, lambda live: deadlines.add_time(live.game), number):
        change.touch(live.table.pk)


def end_moments(change: Change, moments: Collection[str]) -> None:
    """End the passes, turns or breaks that the teacher saw, and none that began since."""

    def end_if_seen(live: LiveTable) -> None:
        if live.moment in moments:
            end_phase(change, live, Cause.TEACHER)

    if change.session.status == GameSession.Status.PLAYING:
        lifecycle.follow_up(change, *each_table(change, end_if_seen))


def lead_to(change: Change, played: int) -> None:
    """It names where the class goes to, so that a second tap skips nothing."""
    if change.session.status == GameSession.Status.PLAYING:
        lifecycle.follow_up(change, *each_table(change, lambda live: lead_on(change, live, played)))


def give_order(change: Change, order: Order, number: int | None = None) -> None:
    told = each_table(change, lambda live: step(change, live, order, Cause.TEACHER), number)
    lifecycle.follow_up(change, *told)


def set_timers(change: Change, timers: str) -> None:
    if timers not in GameSession.Timers.values:
        raise Refused("Timers can be shown, hidden or off.")
    change.session.timers = timers
    each_table(change, lambda live: save(change, live))
    change.touch()


def switch(change: Change, name: str, on: bool) -> None:
    setattr(change.session, name, on)
    change.touch()


def set_bell(change: Change, minutes: int | None) -> None:
    """From now, or in the lobby from the start. A last round that was called stays called."""
    check_minutes(minutes)
    session = change.session
    if minutes is None:
        session.minutes = session.ends_at = None
    elif session.status == GameSession.Status.PLAYING:
        session.ends_at = change.now + timedelta(minutes=minutes)
        each_table(change, lambda live: mind_the_bell(change, live, phase_is_new=False))
    else:
        session.minutes = minutes
    change.touch()
