"""Periodic cleanup: close abandoned sessions, begin Today's new day, and free idle tablets."""

import logging
from contextlib import suppress
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet

from classrooms.exceptions import ServiceError
from games.models import Game, GameSession, JoinRequest, Participant, Table, inactive_sessions
from games.models.sessions import SOLO_ABANDONED_AFTER
from games.sessions import lifecycle, lobby, solo_days
from games.transactions import edit_session

logger = logging.getLogger(__name__)

SUSPENDED_FOR = timedelta(days=30)  # after which a suspended session is ended
SOLO_DAY_ENDS_AFTER = timedelta(hours=8)  # of no use, which in a school is a night
SOLO_IDLE_LIMIT = timedelta(minutes=10)

Status = GameSession.Status


def close_abandoned(now: datetime) -> None:
    """Close every abandoned session, then free idle tablets.

    A session that fails to close is logged and skipped.
    """
    for session_id in list(_abandoned(now).values_list("pk", flat=True)):
        try:
            _close(session_id)
        except Exception:
            logger.exception("Session %s could not be closed.", session_id)
    _admit_to_left_names(now)
    _free_idle_tablets(now)


def handle_overlooked_finishes() -> None:
    """Act on each finished game whose process died before it could tell the session."""
    pending = Game.objects.filter(finish_pending=True).order_by()
    for session_id in set(pending.values_list("table__session", flat=True)):
        try:
            lifecycle.catch_up_on_finished_games(session_id)
        except Exception:
            logger.exception("Session %s could not be told of a finished game.", session_id)


def _free_idle_tablets(now: datetime) -> None:
    """Sign out solo players who have neither moved nor chosen an activity for a while.

    A child who plays alone may just walk off, and the next must not play under their name.
    Their game waits for them.
    """
    solo = Participant.objects.filter(session__in=_solo_sessions())
    idle = solo_days.idle(solo, now - SOLO_IDLE_LIMIT)
    for session_id in set(idle.values_list("session", flat=True)):
        with edit_session(session_id, automatic=True) as change:
            for participant in idle.filter(session=session_id):
                lobby.leave(change, participant)


def _admit_to_left_names(now: datetime) -> None:
    """Let in each child who waits for their name in Today, once its tablet has been left."""
    waiting = JoinRequest.objects.filter(
        session__in=_solo_sessions(), reason=JoinRequest.Reason.NAME_IN_USE
    )
    for request in waiting.order_by():
        holders = Participant.objects.filter(session=request.session_id, student=request.student_id)
        if any(solo_days.has_walked_off(holder, now) for holder in holders):
            with suppress(ServiceError), edit_session(request.session_id) as change:
                lobby.answer_request(change, request.pk, granted=True)


def _solo_sessions() -> QuerySet[GameSession]:
    # Filter by status, which has an index, or each sweep would scan every session ever.
    under_way = GameSession.objects.filter(status__in=[Status.PLAYING, Status.SUSPENDED])
    return under_way.filter(mode=GameSession.Mode.SOLO)


def _close(session_id: int) -> None:
    """Suspend an abandoned session if it is paused, and otherwise end it. Today gets a new day.

    It checks again under the lock, since someone may have come back meanwhile.
    """
    with edit_session(session_id, automatic=True) as change:
        session = change.session
        if not _abandoned(change.now).filter(pk=session_id).exists():
            return
        if session.is_solo and session.acted_at > change.now - SOLO_ABANDONED_AFTER:
            solo_days.begin_new_day(change)
        # Whoever paused the class, or shut the laptop, may have meant to go on.
        elif session.status == Status.PLAYING and session.paused:
            lifecycle.suspend(change)
            session.acted_at = change.now  # or a clock that is far ahead would end it at once
        else:
            lifecycle.end(change)
            session.participants.update(tablet=None)


def _abandoned(now: datetime) -> QuerySet[GameSession]:
    """Open sessions that have been inactive too long, and those suspended for too long."""
    was_used = Q(Exists(Table.objects.filter(session=OuterRef("pk"))))
    was_used |= Q(Exists(JoinRequest.objects.filter(session=OuterRef("pk"))))
    day_is_over = Q(was_used, mode=GameSession.Mode.SOLO, acted_at__lte=now - SOLO_DAY_ENDS_AFTER)
    left_open = Q(status__in=GameSession.OPEN) & (inactive_sessions(now) | day_is_over)
    forgotten = Q(status=Status.SUSPENDED, acted_at__lte=now - SUSPENDED_FOR)
    return GameSession.objects.filter(left_open | forgotten)
