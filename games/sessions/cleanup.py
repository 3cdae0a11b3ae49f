"""Periodic cleanup: close abandoned sessions, and sign idle solo players out."""

import logging
from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import GameEvent, GameSession, Participant, inactive_sessions
from games.sessions import lifecycle, lobby
from games.transactions import edit_session

logger = logging.getLogger(__name__)

SUSPENDED_FOR = timedelta(days=30)  # after which a suspended session is ended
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
    _free_idle_tablets(now)


def _free_idle_tablets(now: datetime) -> None:
    """Sign out solo players who have neither moved nor chosen an activity for a while.

    A child who plays alone may just walk off, and the next must not play under their name.
    Their game waits for them.
    """
    since = now - SOLO_IDLE_LIMIT
    moves = GameEvent.objects.filter(
        game__table=OuterRef("table"), cause=GameEvent.Cause.PLAYER, at__gt=since
    )
    # Filter by status, which has an index, or each sweep would scan every participant ever.
    under_way = GameSession.objects.filter(status__in=[Status.PLAYING, Status.SUSPENDED])
    solo = Participant.objects.filter(session__in=under_way.filter(mode=GameSession.Mode.SOLO))
    idle = solo.filter(~Exists(moves), chose_at__lte=since).order_by()
    for session_id in set(idle.values_list("session", flat=True)):
        with edit_session(session_id, automatic=True) as change:
            for participant in idle.filter(session=session_id):
                lobby.leave(change, participant)


def _close(session_id: int) -> None:
    """Suspend an abandoned session if it is paused, and otherwise end it.

    It checks again under the lock, since someone may have come back meanwhile.
    """
    with edit_session(session_id, automatic=True) as change:
        session = change.session
        if not _abandoned(change.now).filter(pk=session_id).exists():
            return
        # Whoever paused the class, or shut the laptop, may have meant to go on.
        if session.status == Status.PLAYING and session.paused:
            lifecycle.suspend(change)
            session.acted_at = change.now  # or a clock that is far ahead would end it at once
        else:
            lifecycle.end(change)
            session.participants.update(tablet=None)


def _abandoned(now: datetime) -> QuerySet[GameSession]:
    """Open sessions that have been inactive too long, and those suspended for too long."""
    left_open = Q(status__in=GameSession.OPEN) & inactive_sessions(now)
    forgotten = Q(status=Status.SUSPENDED, acted_at__lte=now - SUSPENDED_FOR)
    return GameSession.objects.filter(left_open | forgotten)
