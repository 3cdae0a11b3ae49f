"""Setting, pausing and reading a game's timers, which are columns of its Game row.

`deadline` ends the phase, and `bots_due` is when computer players move. A Celery task is queued for
each, but it only checks the row, so an early or repeated task does nothing.
"""

from datetime import datetime, timedelta

from classrooms.task_queue import enqueue_on_commit
from games import sql
from games.engine.protocol import PhaseKind
from games.models import Game, GameSession
from games.play.tables import LiveTable
from games.timers.backlog import processed_until

GRACE = timedelta(milliseconds=750)  # after a deadline, for a tap that was sent before it
LONGEST_GAP = timedelta(seconds=10)  # between heartbeats; any longer, and the server was down
HAND_OVER_WAIT = timedelta(seconds=30)  # the longest that a timer waits for a tablet to be taken
EXTRA_TIME_FACTOR = 2  # for a table at which a student has `extra_time`
MORE_TIME = timedelta(seconds=15)  # each time that the teacher adds time

_RETRY_AFTER, _RETRIED_FOR = timedelta(milliseconds=100), timedelta(seconds=2)
_TIMERS = sql.Columns(Game, "game", only=["id", "table", "deadline", "bots_due"])
_DUE = f"SELECT {_TIMERS} FROM games_game game WHERE (deadline <= %s OR bots_due <= %s)"


def schedule_timers(live: LiveTable, now: datetime) -> None:
    """Set the game's timers to suit its phase and its players. The caller saves the game."""
    game, phase = live.game, live.phase
    timer_key = f"{phase.key}/{live.tablet_turn}"
    is_new_timer = timer_key != game.clock
    allowed = _time_allowed(live)
    in_play = phase.kind is PhaseKind.PLAY and not (live.session.paused or live.is_unattended)
    if is_new_timer or not in_play:
        _count_time_played(game, now)
    if in_play:
        game.playing_since = game.playing_since or now
    if is_new_timer or (allowed is None) != (game.time_allowed is None):
        if is_new_timer:
            game.bots_due = None
        game.clock, game.deadline = timer_key, None
        game.time_allowed = game.time_left = allowed
    if not live.session.paused:
        _start_countdown(live, now)
    if not in_play or not any(live.players[seat].is_computer for seat in phase.waiting):
        game.bots_due = None
    elif game.bots_due is None:
        game.bots_due = now + timedelta(seconds=live.activity.bot_seconds)
        _queue_timer_task(game, game.bots_due)


def refill_timer(game: Game) -> None:
    """Give the timer its full length again. The caller then calls `schedule_timers`."""
    game.deadline, game.time_left = None, game.time_allowed


def pause(session: GameSession, at: datetime, reason: str = "") -> None:
    """Pause the session as of `at`, and store each game's time left. The caller saves the session.

    To resume, clear `session.paused` and call `schedule_timers` for each game.
    """
    session.paused, session.pause_reason = True, reason
    # Snapshots stay unread, so that a broken one cannot keep the class from pausing.
    games = Game.objects.filter(table__session=session, finished_at=None)
    for game in games.defer("setup", "snapshot"):
        if game.deadline and game.time_allowed:
            game.time_left = min(max(game.deadline - at, timedelta(0)), game.time_allowed)
        game.deadline = game.bots_due = None
        _count_time_played(game, at)
        game.save()


def time_has_jumped(last_heartbeat: datetime, now: datetime) -> bool:
    """Whether the server slept or was down since a heartbeat, or its clock was changed."""
    return abs(now - last_heartbeat) > LONGEST_GAP


def pause_after_jump(session: GameSession, now: datetime) -> None:
    """Pause as of the last heartbeat. If the clock went back, the bell goes back with it."""
    pause(session, at=session.stamped_at, reason=GameSession.PauseReason.TIME_JUMPED)
    if session.ends_at and now < session.stamped_at:
        session.ends_at -= session.stamped_at - now


def add_time(game: Game) -> None:
    """Add MORE_TIME to the game's timer, running or paused, and save it."""
    if game.time_allowed is None:
        return
    game.time_allowed += MORE_TIME
    if game.deadline:
        game.deadline += MORE_TIME
        _queue_timer_task(game, game.deadline + GRACE)
    elif game.time_left is not None:
        game.time_left += MORE_TIME
    game.save(update_fields=["time_allowed", "deadline", "time_left"])


def seconds_left(game: Game, now: datetime) -> float | None:
    """The seconds left on the game's timer, running or paused. None if it has no timer.

    Any beyond its full length are what is left of the wait for a shared tablet.
    """
    left = game.deadline - now if game.deadline else game.time_left
    return None if left is None else max(left.total_seconds(), 0)


def is_overdue(game: Game, now: datetime) -> bool:
    """Whether the deadline and its grace have passed, and earlier taps have been handled."""
    if game.deadline is None or now < game.deadline + GRACE:
        return False  # without asking the cache
    return game.deadline + GRACE <= processed_until(game.pk, now)


def games_due(now: datetime, game_id: int | None = None) -> list[Game]:
    """The games, or the one with this id, whose deadline and grace, or `bots_due`, have passed."""
    which, params = (" AND id = %s", [game_id]) if game_id else ("", [])
    rows = sql.select(_DUE + which, [sql.stored(now - GRACE), sql.stored(now), *params])
    return [_TIMERS.read(iter(row)) for row in rows]


def is_held_back(game: Game, now: datetime) -> bool:
    """Whether a game that is due must wait for taps that came in time."""
    return not ((game.bots_due and game.bots_due <= now) or is_overdue(game, now))


def retry_soon(game: Game, now: datetime) -> None:
    """Queue a held-back game's task again. After a long wait, the sweep is soon enough."""
    if game.deadline and now < game.deadline + GRACE + _RETRIED_FOR:
        _queue_timer_task(game, now + _RETRY_AFTER)


def time_to_play(live: LiveTable, seconds: int | None) -> timedelta | None:
    """The time that a table gets for a phase of `seconds`, with any extra. None if untimed."""
    if seconds is None or live.session.timers == GameSession.Timers.OFF:
        return None
    allowed = timedelta(seconds=seconds)
    # For the whole table, so that no timer shows who needs it.
    if any(player.student and player.student.extra_time for player in live.players):
        allowed *= EXTRA_TIME_FACTOR
    return allowed


def _time_allowed(live: LiveTable) -> timedelta | None:
    """The full length of the current phase's timer, or None if it has none."""
    phase = live.phase
    if phase.seconds is None or live.is_unattended:
        return None
    if phase.kind is PhaseKind.PLAY:
        return time_to_play(live, phase.seconds)
    return timedelta(seconds=phase.seconds)


def _count_time_played(game: Game, until: datetime) -> None:
    """Add the time since `playing_since` to `time_played`, and stop counting."""
    if game.playing_since:
        game.time_played += max(until - game.playing_since, timedelta(0))
        game.playing_since = None


def _start_countdown(live: LiveTable, now: datetime) -> None:
    """Turn `time_left` into a deadline, and queue the task that will check it.

    While a shared tablet has yet to be taken, the deadline includes a wait for that.
    """
    game = live.game
    if game.time_left is not None:
        if live.phase.kind is PhaseKind.PLAY and any(map(live.must_take_tablet, live.timed_seats)):
            game.time_left += HAND_OVER_WAIT
        game.deadline, game.time_left = now + game.time_left, None
        _queue_timer_task(game, game.deadline + GRACE)


def _queue_timer_task(game: Game, at: datetime) -> None:
    enqueue_on_commit("games.tasks.run_game_timers", game.pk, at=at)
