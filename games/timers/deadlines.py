"""Deadlines are columns. Celery only wakes them, so an early or repeated wake-up does nothing."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q, QuerySet

from classrooms import prepared
from classrooms.task_queue import enqueue_on_commit
from games.engine.protocol import PhaseKind
from games.models import Game, GameSession
from games.play.tables import LiveTable
from games.timers.backlog import processed_until

GRACE = timedelta(milliseconds=750)  # for a tap that was sent before the buzzer
LONGEST_GAP = timedelta(seconds=10)  # between stamps; any longer, and the server was not there
HANDOVER_TIME = timedelta(seconds=5)
EXTRA_TIME_FACTOR = 2
MORE_TIME = timedelta(seconds=15)


def schedule_timers(live: LiveTable, now: datetime) -> None:
    """Set the game's timers to suit its phase and its players. The caller saves the game."""
    game, phase = live.game, live.phase
    clock = f"{phase.key}/{live.shift}"
    allowed = _time_allowed(live)
    in_play = phase.kind is PhaseKind.PLAY and not (live.session.paused or live.is_deserted)
    if clock != game.clock or not in_play:
        _count_time_played(game, now)
    if in_play:
        game.playing_since = game.playing_since or now
    if clock != game.clock or (allowed is None) != (game.time_allowed is None):
        if clock != game.clock:
            game.bots_due = None
        game.clock, game.deadline = clock, None
        game.time_allowed = game.time_left = allowed
    if not live.session.paused:
        _start_countdown(game, now)
    if not in_play or not any(live.players[seat].is_computer for seat in phase.waiting):
        game.bots_due = None
    elif game.bots_due is None:
        game.bots_due = now + timedelta(seconds=live.activity.bot_seconds)
        _queue_timer_task(game, game.bots_due)


def pause(session: GameSession, at: datetime) -> None:
    """Winding the games again, once the session is no longer paused, resumes them."""
    session.paused = True
    # Snapshots stay unread, so that a broken one cannot keep the class from pausing.
    games = Game.objects.filter(table__session=session, finished_at=None)
    for game in games.defer("setup", "snapshot"):
        if game.deadline and game.time_allowed:
            game.time_left = min(max(game.deadline - at, timedelta(0)), game.time_allowed)
        game.deadline = game.bots_due = None
        _count_time_played(game, at)
        game.save()


def add_time(game: Game) -> None:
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
    left = game.deadline - now if game.deadline else game.time_left
    return None if left is None else max(left.total_seconds(), 0)


def is_overdue(game: Game, now: datetime) -> bool:
    if game.deadline is None or now < game.deadline + GRACE:
        return False  # without asking the cache
    return game.deadline + GRACE <= processed_until(now)


def games_due(now: datetime) -> list[tuple[int, int]]:
    """The ids of each game, and of its session."""
    return _due_by(processed_until(now) - GRACE, now)


def is_due(game: Game, now: datetime) -> bool:
    return (game.bots_due is not None and game.bots_due <= now) or is_overdue(game, now)


def time_to_play(live: LiveTable, seconds: int | None, seats: Iterable[int]) -> timedelta | None:
    """What a phase of play with this timer gives these seats."""
    if seconds is None or live.session.timers == GameSession.Timers.OFF:
        return None
    allowed = timedelta(seconds=seconds)
    # For the whole table, so that no timer shows who needs it.
    if any(player.student and player.student.extra_time for player in live.players):
        allowed *= EXTRA_TIME_FACTOR
    if any(len(live.seats_on(live.players[seat].tablet_id)) > 1 for seat in seats):
        allowed += HANDOVER_TIME
    return allowed


def _time_allowed(live: LiveTable) -> timedelta | None:
    phase = live.phase
    if phase.seconds is None or live.is_deserted:
        return None
    if phase.kind is PhaseKind.PLAY:
        return time_to_play(live, phase.seconds, phase.waiting)
    return timedelta(seconds=phase.seconds)


def _count_time_played(game: Game, until: datetime) -> None:
    if game.playing_since:
        game.time_played += max(until - game.playing_since, timedelta(0))
        game.playing_since = None


def _start_countdown(game: Game, now: datetime) -> None:
    if game.time_left is not None:
        game.deadline, game.time_left = now + game.time_left, None
        _queue_timer_task(game, game.deadline + GRACE)


def _queue_timer_task(game: Game, at: datetime) -> None:
    enqueue_on_commit("games.tasks.run_game_timers", game.pk, at=at)


@prepared.Query
def _due_by(deadline: datetime, now: datetime) -> QuerySet[Game, Any]:
    due = Game.objects.filter(Q(deadline__lte=deadline) | Q(bots_due__lte=now))
    return due.order_by().values_list("pk", "table__session")
