"""Fetching a session is authorizing it. What is not yours is a 404, like what is not there."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.db.models import BigIntegerField, Q, QuerySet
from django.http import Http404, HttpRequest
from django.utils import timezone

from classrooms import prepared
from classrooms.access import classrooms_taught_by, teacher_of
from classrooms.accounts.tablets import TABLET_COOKIE, tablet_of
from classrooms.models import Classroom
from classrooms.tokens import hashed
from games.models import GameSession, Participant, inactive_sessions

# After this, a tablet no longer shows who played at its table.
RESULT_SHOWN_FOR = timedelta(hours=1)


@dataclass(frozen=True)
class JoinedTablet:
    session_id: int
    tablet_id: int


def session_for_teacher(request: HttpRequest, session_id: int) -> GameSession:
    teacher = teacher_of(request)
    if session_id <= BigIntegerField.MAX_BIGINT:
        for session in _session_taught(session_id, teacher.pk, teacher.is_sample):
            return session
    raise Http404


def session_for_code(text: str) -> GameSession | None:
    code = "".join(filter(str.isalnum, text)).upper()
    # A laptop that has just woken may not have closed yesterday's session yet.
    sessions = GameSession.objects.exclude(inactive_sessions(timezone.now()))
    return sessions.select_related("classroom").filter(code=code).first() if code else None


def participants_on(tablet: JoinedTablet) -> QuerySet[Participant]:
    return _shown(_lately()).filter(session_id=tablet.session_id, tablet_id=tablet.tablet_id)


def joined_tablet(request: HttpRequest, session_id: int) -> JoinedTablet:
    token = request.COOKIES.get(TABLET_COOKIE)
    if token and session_id <= BigIntegerField.MAX_BIGINT:
        for (tablet_id,) in _tablet_with(hashed(token), session_id, _lately()):
            return JoinedTablet(session_id, tablet_id)
    raise Http404


def tables_by_tablet(session_id: int) -> dict[int, int | None]:
    """Every tablet that may see the session, and where it is."""
    return dict(_tablets_in(session_id, _lately()))


def tablets_in(session_ids: Iterable[int]) -> set[JoinedTablet]:
    joined = _shown(_lately()).filter(session__in=session_ids).exclude(tablet=None).order_by()
    return {JoinedTablet(*pair) for pair in joined.values_list("session", "tablet")}


def claim_of(request: HttpRequest, session_id: int) -> Participant | None:
    """The name that this tablet has asked for, while it awaits the teacher's yes."""
    if (tablet := tablet_of(request)) is None:
        return None
    return tablet.claims.filter(session=session_id).select_related("student").first()


def last_classroom(request: HttpRequest) -> Classroom | None:
    if (tablet := tablet_of(request)) is None:
        return None
    return Classroom.objects.filter(sessions__last_visits__tablet=tablet, archived_at=None).first()


def _lately() -> datetime:
    return timezone.now() - RESULT_SHOWN_FOR


def _shown(ended_since: datetime) -> QuerySet[Participant]:
    return Participant.objects.filter(
        Q(session__ended_at=None) | Q(session__ended_at__gt=ended_since)
    )


@prepared.Query
def _tablet_with(token_hash: str, session_id: int, since: datetime) -> QuerySet[Participant, Any]:
    participants = _shown(since).filter(session=session_id, tablet__token_hash=token_hash)
    return participants.order_by().values_list("tablet")


@prepared.Query
def _tablets_in(session_id: int, since: datetime) -> QuerySet[Participant, Any]:
    joined = _shown(since).filter(session=session_id).exclude(tablet=None)
    return joined.order_by("-pk").values_list("tablet", "table")


@prepared.Query
def _session_taught(session_id: int, teacher_id: int, is_sample: bool) -> QuerySet[GameSession]:
    taught = GameSession.objects.filter(classroom__in=classrooms_taught_by(teacher_id, is_sample))
    return taught.filter(pk=session_id).select_related("classroom").order_by()
