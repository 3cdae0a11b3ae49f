"""How long a table's rounds take, and so whether another fits before the bell."""

from datetime import datetime, timedelta

from classrooms.exceptions import ServiceError
from games.play.tables import LiveTable
from games.timers import deadlines

QUICKEST_PHASE = timedelta(seconds=10)
# Room for a round that is slower than the others. It is asked for only at a round's start, so that
# the last round is seldom announced halfway through.
MARGIN = 1.1
MOST_MINUTES = 180


def is_time_for_last_round(live: LiveTable, now: datetime, *, phase_is_new: bool) -> bool:
    """A phase that is not new may be about to end."""
    this = live.phase.round
    if live.session.ends_at is None or this.is_last or live.is_deserted:
        return False
    phases_left = this.left if phase_is_new else max(this.left - 1, 0)
    rest = phases_left * _phase_time(live)
    if this.left:
        rest += timedelta(seconds=this.break_seconds)
    margin = MARGIN if phases_left == this.length else 1
    return now + rest + margin * _round_time(live) > live.session.ends_at


def a_round_fits(live: LiveTable, now: datetime) -> bool:
    ends_at = live.session.ends_at
    return ends_at is None or now + MARGIN * _round_time(live) <= ends_at


def _round_time(live: LiveTable) -> timedelta:
    this = live.phase.round
    return this.length * _phase_time(live) + timedelta(seconds=this.break_seconds)


def _phase_time(live: LiveTable) -> timedelta:
    this = live.phase.round
    # A game's first phases are slow, and a last round cannot be called off. So the pace is not
    # believed until the first round is nearly over.
    if this.played < max(this.length - 1, 1):
        return QUICKEST_PHASE
    measured = live.game.time_played / this.played
    seats = range(len(live.players))
    allowed = deadlines.time_to_play(live, this.seconds, seats)
    if allowed is None:
        return measured
    shifts = 1 + max(map(live.shift_of, seats)) if this.together else 1
    return min(measured, shifts * (allowed + deadlines.GRACE))


def check_minutes(minutes: int | None) -> None:
    if minutes is not None and not 1 <= minutes <= MOST_MINUTES:
        raise ServiceError(f"Choose from 1 to {MOST_MINUTES} minutes.")
