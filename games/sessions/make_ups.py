"""Who missed a check, and so may take its make-up.

A make-up is a session of its own, whose attempts are stored as the check's: see `reported_id`.
"""

from typing import Any

from django.db.models import QuerySet

from classrooms.exceptions import ServiceError
from classrooms.models import Attempt, Student
from games.models import GameSession


def answers_in(session: GameSession) -> QuerySet[Attempt]:
    """All that was written in a check and its make-ups, on tablets or on paper."""
    return Attempt.objects.filter(session_id=session.reported_id).exclude(written="").order_by()


def who_missed(check: GameSession) -> QuerySet[Student]:
    """The students of its classroom who wrote nothing, whether or not they joined."""
    return check.classroom.students.enrolled().exclude(pk__in=answers_in(check).values("student"))


def not_needed_by(make_up: GameSession) -> QuerySet[Attempt, Any]:
    """The ids of the students who answered before this make-up."""
    here = make_up.participants.values("student")
    return answers_in(make_up).exclude(student__in=here).values("student")


def students_due(session: GameSession) -> QuerySet[Student]:
    """The students who are present for a session. Of a make-up, only those who need it."""
    present = Student.objects.present().filter(classroom=session.classroom_id)
    return present.exclude(pk__in=not_needed_by(session)) if session.makes_up_id else present


def check_needed(session: GameSession, student: Student) -> None:
    """Refuse a make-up to a student who has taken the check, since they would have two scores."""
    if session.makes_up_id and not_needed_by(session).filter(student=student).exists():
        raise ServiceError("You have done these words already.")
