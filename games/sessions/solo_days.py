"""Keeping Today open from day to day, on tablets that children share and walk away from.

Today is on while the classroom has an open solo session. Each day's work has a session of its own.
"""

from datetime import datetime, timedelta

from django.db.models import Exists, OuterRef, QuerySet

from classrooms.models import Classroom
from classrooms.word_lists.voice import voice_of
from games.access import JoinedTablet
from games.catalog import DICTATION
from games.engine.protocol import MIN_SEATS
from games.models import GameEvent, GameSession, Participant
from games.realtime import presence
from games.sessions import lifecycle
from games.transactions import Change

WALKED_OFF_AFTER = timedelta(minutes=2)


def begin_new_day(change: Change) -> None:
    """End a day of Today, and open the next with the same code. That counts as no use of it."""
    session, code = change.session, change.session.code
    lifecycle.end(change)
    session.participants.update(tablet=None)
    session.save(update_fields=["status", "code"])  # both are unique among open sessions
    create_session(session.classroom, code, session.acted_at)


def date_by_first_arrival(change: Change) -> None:
    """Date a session of Today that has no work yet. It may have been opened days ago."""
    if not change.session.tables.exists():
        change.session.created_at = change.session.started_at = change.now


def idle(participants: QuerySet[Participant], since: datetime) -> QuerySet[Participant]:
    """Those of Today's participants who have neither moved nor chosen anything since then."""
    moves = GameEvent.objects.filter(
        game__table=OuterRef("table"), cause=GameEvent.Cause.PLAYER, at__gt=since
    )
    return participants.filter(~Exists(moves), chose_at__lte=since).order_by()


def has_walked_off(participant: Participant, now: datetime) -> bool:
    """Whether the student's tablet is shut, cut off or untouched, so that another may take over."""
    if not presence.connected([JoinedTablet(participant.session_id, participant.tablet_id or 0)]):
        return True
    return idle(Participant.objects.filter(pk=participant.pk), now - WALKED_OFF_AFTER).exists()


def create_session(classroom: Classroom, code: str, at: datetime) -> GameSession:
    """Create an open session of Today. The classroom must be locked, and have none."""
    return GameSession.objects.create(
        voice_version=voice_of(classroom.pk).version,
        classroom=classroom,
        mode=GameSession.Mode.SOLO,
        status=GameSession.Status.PLAYING,
        game=DICTATION.code,
        options={},
        least_seats=MIN_SEATS,
        timers=GameSession.Timers.OFF,  # nobody is waiting
        code=code,
        **dict.fromkeys(("created_at", "started_at", "acted_at", "stamped_at"), at),
    )
