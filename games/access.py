"""Fetching a session for a teacher or a tablet, and checking their access in the same call.

A session that is not theirs gives the same 404 as one that does not exist.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from django.utils import timezone

from classrooms.access import TEACHING_ROLES, classrooms_taught, teacher_of
from classrooms.accounts.tablets import TABLET_COOKIE, tablet_of
from classrooms.models import Classroom, Recording, Student
from classrooms.tokens import hashed
from games import sql
from games.models import GameSession, JoinRequest, Participant, Sitting, inactive_sessions

# How long a tablet keeps access to an ended session, and so shows who played at its table.
RESULT_SHOWN_FOR = timedelta(hours=1)

_TABLET_IN_SESSION = """
    SELECT participant.tablet_id, participant.table_id, session.ended_at
    FROM classrooms_tablet tablet
    JOIN games_arrival participant ON participant.tablet_id = tablet.id
    JOIN games_gamesession session ON session.id = participant.session_id
    WHERE tablet.token_hash = %s AND session.id = %s
    ORDER BY participant.id
"""
_SESSION, _CLASSROOM = sql.Columns(GameSession, "session"), sql.Columns(Classroom, "classroom")
_SESSION_TAUGHT = f"""
    SELECT {_SESSION}, {_CLASSROOM}
    FROM games_gamesession session
    JOIN classrooms_classroom classroom ON classroom.id = session.classroom_id
    JOIN classrooms_membership membership ON membership.classroom_id = classroom.id
    WHERE session.id = %s AND membership.teacher_id = %s
        AND membership.role IN {sql.placeholders(TEACHING_ROLES)}
"""


@dataclass(frozen=True)
class JoinedTablet:
    """A tablet that has joined a session."""

    session_id: int
    tablet_id: int
    table_id: int | None = field(default=None, compare=False)  # where it was when it was looked up


def session_for_teacher(request: HttpRequest, session_id: int) -> GameSession:
    """Return a session of a classroom that the signed-in teacher teaches, or raise Http404."""
    sessions = GameSession.objects.filter(classroom__in=classrooms_taught(request))
    return get_object_or_404(sessions.select_related("classroom"), pk=session_id)


def session_still_taught(request: HttpRequest, session_id: int) -> GameSession | None:
    """Read again a session that `session_for_teacher` gave, unless she no longer teaches it."""
    for row in sql.select(_SESSION_TAUGHT, [session_id, teacher_of(request).pk, *TEACHING_ROLES]):
        cells = iter(row)
        session = _SESSION.read(cells)
        session.classroom = _CLASSROOM.read(cells)
        return session
    return None


def session_for_code(text: str) -> GameSession | None:
    """Find the active session with this join code, ignoring case, spaces and punctuation."""
    code = "".join(filter(str.isalnum, text)).upper()
    # A laptop that has just woken may not have closed yesterday's session yet.
    sessions = GameSession.objects.exclude(inactive_sessions(timezone.now()))
    return sessions.select_related("classroom").filter(code=code).first() if code else None


def participants_on(tablet: JoinedTablet) -> QuerySet[Participant]:
    """The participants who play on this tablet."""
    return _participants_with_access().filter(
        session_id=tablet.session_id, tablet_id=tablet.tablet_id
    )


def joined_tablet(request: HttpRequest, session_id: int) -> JoinedTablet:
    """Identify the request's tablet by its cookie. Raise Http404 unless it is in the session."""
    for tablet_id, table_id, ended_at in sql.select(
        _TABLET_IN_SESSION, [tablet_hash(request), session_id]
    ):
        if is_open_to_tablets(ended_at and sql.aware(ended_at)):
            return JoinedTablet(session_id, tablet_id, table_id)
    raise Http404


def tablet_hash(request: HttpRequest) -> str:
    """The `Tablet.token_hash` of the request's cookie. With no cookie, it is no tablet's."""
    return hashed(request.COOKIES.get(TABLET_COOKIE, ""))


def is_open_to_tablets(ended_at: datetime | None) -> bool:
    """Whether the tablets that joined a session may still see it."""
    return ended_at is None or ended_at > _results_cutoff()


def tablets_in(session_ids: Iterable[int]) -> set[JoinedTablet]:
    """Every tablet that may see one of these sessions."""
    joined = (
        _participants_with_access().filter(session__in=session_ids).exclude(tablet=None).order_by()
    )
    return {JoinedTablet(*pair) for pair in joined.values_list("session", "tablet")}


def own_join_request(request: HttpRequest, session_id: int) -> JoinRequest | None:
    """What this tablet has asked of the teacher, until she answers."""
    token = request.COOKIES.get(TABLET_COOKIE)
    if not token:
        return None
    asked = JoinRequest.objects.filter(session=session_id, tablet__token_hash=hashed(token))
    return asked.select_related("student", "session").first()


def join_requests_for_teacher(request: HttpRequest) -> QuerySet[JoinRequest]:
    """The students who wait to be let in, in all the classrooms that she teaches."""
    return JoinRequest.objects.filter(session__classroom__in=classrooms_taught(request))


def students_for_correcting(request: HttpRequest, session: GameSession) -> QuerySet[Student]:
    """The students between whom this teacher may move the session's work.

    They are its classroom's, and those who played in it and have moved to another of her classes.
    """
    sittings = Sitting.objects.filter(table__session=session)
    return Student.objects.filter(
        Q(classroom=session.classroom_id)
        | Q(pk__in=sittings.values("student"))
        | Q(pk__in=sittings.values("joined_as")),
        classroom__in=classrooms_taught(request),
    )


def recording_for_class(request: HttpRequest, token: str) -> Recording:
    """Return a recording for a teacher of its classroom, or a tablet in one of its sessions."""
    joined = _participants_with_access().filter(tablet__token_hash=tablet_hash(request))
    may_hear = Q(classroom__in=joined.values("session__classroom"))
    if request.user.is_authenticated:
        may_hear |= Q(classroom__in=classrooms_taught(request))
    return get_object_or_404(Recording.objects.filter(may_hear), token=token)


def last_classroom(request: HttpRequest) -> Classroom | None:
    """The classroom of the session that this tablet last joined, unless it is archived."""
    if (tablet := tablet_of(request)) is None:
        return None
    return Classroom.objects.filter(sessions__last_visits__tablet=tablet, archived_at=None).first()


def _results_cutoff() -> datetime:
    """The time before which an ended session is closed to its tablets."""
    return timezone.now() - RESULT_SHOWN_FOR


def _participants_with_access() -> QuerySet[Participant]:
    """The participants of sessions that have not ended, or that ended a short while ago."""
    return Participant.objects.filter(
        Q(session__ended_at=None) | Q(session__ended_at__gt=_results_cutoff())
    )
