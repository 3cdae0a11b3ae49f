"""The bell: the time by which the teacher wants a session to end.

No game is cut off in mid-round. Each table's pace is measured, and its last round is called when
another would not fit. This module also validates the minutes that the teacher enters.
"""

from datetime import datetime, timedelta

from classrooms.exceptions import ServiceError
from games.play.tables import LiveTable
from games.timers import deadlines

QUICKEST_PHASE = timedelta(seconds=10)  # assumed until a table's pace is known
# Allows for a round that is slower than the others. It applies only at a round's start, so that
# the last round is seldom announced halfway through.
MARGIN = 1.1
MOST_MINUTES = 180


def check_minutes(minutes: int | None) -> None:
    """Refuse a session length that is out of range. None means that there is no bell."""
    if minutes is not None and not 1 <= minutes <= MOST_MINUTES:
        raise ServiceError(f"Choose from 1 to {MOST_MINUTES} minutes.")


def is_time_for_last_round(live: LiveTable, now: datetime, *, phase_is_new: bool) -> bool:
    """Whether one more round, after the current one, would run past the bell.

    Unless `phase_is_new`, the current phase may be about to end, so its time is not counted.
    """
    current = live.phase.round
    if live.session.ends_at is None or current.is_last or live.is_unattended:
        return False
    phases_left = current.left if phase_is_new else max(current.left - 1, 0)
    remaining = phases_left * _phase_time(live)
    if current.left:
        remaining += timedelta(seconds=current.break_seconds)
    margin = MARGIN if phases_left == current.length else 1
    return now + remaining + margin * _round_time(live) > live.session.ends_at


def a_round_fits(live: LiveTable, now: datetime) -> bool:
    """Whether a whole round at this table's pace would end before the bell."""
    ends_at = live.session.ends_at
    return ends_at is None or now + MARGIN * _round_time(live) <= ends_at


def _round_time(live: LiveTable) -> timedelta:
    """Estimate how long a round takes at this table, with its break."""
    current = live.phase.round
    return current.length * _phase_time(live) + timedelta(seconds=current.break_seconds)


def _phase_time(live: LiveTable) -> timedelta:
    """Estimate how long a phase takes: the average so far, but no more than its timer allows."""
    current = live.phase.round
    # A game's first phases are slow, and a last round cannot be called off. So the pace is not
    # trusted until the first round is nearly over.
    if current.played < max(current.length - 1, 1):
        return QUICKEST_PHASE
    measured = live.game.time_played / current.played
    seats = range(len(live.players))
    allowed = deadlines.time_to_play(live, current.seconds)
    if allowed is None:
        return measured
    if any(map(live.shares_tablet, seats)):
        allowed += deadlines.HAND_OVER_WAIT
    tablet_turns = 1 + max(map(live.tablet_turn_of, seats)) if current.together else 1
    return min(measured, tablet_turns * (allowed + deadlines.GRACE))
