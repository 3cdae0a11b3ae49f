"""Whom a session is for: the whole class, one group, or those who missed a check.

Several may be open at once. A student is due at the most particular one that they have not
finished. Whoever has joined a session stays in its audience, whatever becomes of their group.

A make-up is a session of its own, whose attempts are stored as the check's: see `reported_id`.
"""

from typing import Any

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from classrooms.models import Attempt, Student
from classrooms.models.roster import StudentQuerySet
from classrooms.weeks.groups import members_of
from games.models import Game, GameSession, Participant, inactive_sessions


def joinable_sessions(classroom_id: int) -> list[GameSession]:
    """The classroom's sessions that have a join code, the most particular first."""
    sessions = GameSession.objects.filter(classroom=classroom_id, status__in=GameSession.OPEN)
    # A laptop that has just woken may not have closed yesterday's session yet.
    active = sessions.exclude(code="").exclude(inactive_sessions(timezone.now()))
    return sorted(active.select_related("classroom"), key=_precedence)


def students_for(session: GameSession) -> StudentQuerySet:
    """The enrolled students whom a session is for, whatever else is open."""
    enrolled = Student.objects.enrolled().filter(classroom=session.classroom_id)
    if session.makes_up:
        return enrolled.filter(Q(pk__in=who_missed(session.makes_up)) | _has_joined(session))
    if session.group:
        return enrolled.filter(Q(pk__in=members_of(session.group)) | _has_joined(session))
    return enrolled.filter(_has_joined(session)) if session.group_name else enrolled


def students_awaited(session: GameSession) -> StudentQuerySet:
    """Those of its students who could join it now, and have not finished."""
    finished = session.participants.exclude(pk__in=unfinished(session.participants.all()))
    students = students_for(session).exclude(pk__in=finished.values("student"))
    return students.filter(_has_joined(session)) if session.locked else students


def students_due(session: GameSession) -> StudentQuerySet:
    """The present students whom a session is for, without those who have a more particular one."""
    return _without_busy(session).present()


def unfinished(participants: QuerySet[Participant]) -> QuerySet[Participant]:
    """Those of the participants whose table has a game to play, now or when the class starts."""
    games = Game.objects.filter(table=OuterRef("table"))
    in_play = Exists(games.filter(finished_at=None))
    return participants.filter(~Exists(games) | in_play | Q(session__gathering=True))


def record_check_audience(check: GameSession) -> None:
    """Store whom a check is for as it begins, unless that is everyone. Groups change later."""
    # Nothing that is open beside a check on paper keeps anyone from it.
    students = students_for(check) if check.ended_at else _without_busy(check)
    is_everyone = students.count() == check.classroom.students.enrolled().count()
    check.set_for.set([] if is_everyone and not check.group_name else students)


def check_takers(check: GameSession) -> StudentQuerySet:
    """The enrolled students who were meant to take a check."""
    enrolled = Student.objects.enrolled().filter(classroom=check.classroom_id)
    if check.set_for.exists() or (check.group_name and check.started_at):
        return enrolled.filter(Q(pk__in=check.set_for.all()) | _has_joined(check))
    return students_for(check)


def answers_in(session: GameSession) -> QuerySet[Attempt]:
    """All that was written in a check and its make-ups, on tablets or on paper."""
    return Attempt.objects.filter(session_id=session.reported_id).exclude(written="").order_by()


def who_missed(check: GameSession) -> StudentQuerySet:
    """The students of a check who wrote nothing, whether or not they joined."""
    return check_takers(check).exclude(pk__in=answers_in(check).values("student"))


def not_needed_by(make_up: GameSession) -> QuerySet[Attempt, Any]:
    """The ids of the students who answered before this make-up."""
    here = make_up.participants.values("student")
    return answers_in(make_up).exclude(student__in=here).values("student")


def _without_busy(session: GameSession) -> StudentQuerySet:
    students = students_for(session)
    if session.is_solo:  # it is there for anyone at any time
        return students
    for other in joinable_sessions(session.classroom_id):
        if _precedence(other) < _precedence(session):
            students = students.filter(~Q(pk__in=students_awaited(other)) | _has_joined(session))
    return students


def _precedence(session: GameSession) -> tuple[bool, bool, bool, int]:
    return session.is_solo, not session.makes_up_id, not session.group_name, session.pk


def _has_joined(session: GameSession) -> Q:
    return Q(pk__in=session.participants.values("student"))
