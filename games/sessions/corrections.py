"""Giving work that was done under a wrong name to the right student.

An attempt belongs to a sitting, and changes hands only when the teacher gives that sitting to
another student here. The caller checks her right to both students.
"""

from collections.abc import Iterable, Mapping

from django.db import transaction
from django.db.models import QuerySet

from classrooms.exceptions import ServiceError
from classrooms.models import Attempt, Student
from classrooms.reports.queue import queue_reports
from games.models import GameSession, JoinRequest, Participant, Sitting
from games.sessions import lobby, unanswered
from games.transactions import Change


def sittings_in(session: GameSession) -> QuerySet[Sitting]:
    """The students' sittings in the session."""
    return Sitting.objects.filter(table__session=session, student__isnull=False)


@transaction.atomic
def correct_names(change: Change, real_names: Mapping[Participant, Student]) -> None:
    """Say who is really at these participants' tablets.

    Each gets what was played there since the wrong name was picked, and goes on under their own.
    Any other tablet that has one of the real names is signed out, and its work stays where it is.
    """
    session = change.session
    if session.ended_at or not all(each.tablet_id for each in real_names):
        raise ServiceError("That student has left. Correct the name under “Who played”.")
    if len(set(real_names.values())) < len(real_names):
        raise ServiceError("One student cannot be on two tablets.")
    _check_enrolled(session, real_names.values())
    real_names = {each: real for each, real in real_names.items() if each.student_id != real.pk}
    freed = {each.student_id for each in real_names} - {real.pk for real in real_names.values()}
    waiting = session.join_requests.filter(student__in=freed, reason=JoinRequest.Reason.NAME_IN_USE)
    next_in_line = list(waiting.values_list("pk", flat=True))
    if session.gathering:
        _sign_in_again(change, real_names)
    else:
        _free_names(change, real_names)
        for each, real in real_names.items():
            _give(sittings_in(session).filter(student=each.student_id, sign_in=each.sign_in), real)
        _rename(change, real_names)
    for request_id in next_in_line:
        lobby.answer_request(change, request_id, granted=True)


@transaction.atomic
def give_sitting(change: Change, sitting: Sitting, student: Student) -> None:
    """Give one sitting and its attempts to the student. Giving it back undoes that.

    If its game is still being played, the seat and its tablet become the student's too.
    """
    session = change.session
    if (earlier_id := sitting.student_id) is None or earlier_id == student.pk:
        return
    earlier = session.participants.filter(student=earlier_id).first()
    if session.ended_at:
        _give([sitting], student)
        _correct_past_participants(session, earlier, student, sitting.table_id)
        unanswered.record_again(session, [earlier_id, student.pk])
    elif earlier and earlier.table_id == sitting.table_id and sitting.left_at is None:
        _check_enrolled(session, [student])
        _free_names(change, {earlier: student})
        _give([sitting], student)
        _rename(change, {earlier: student})
    else:
        _give([sitting], student)
    # What a student who has moved on is given stays in this classroom's record.
    attempts = Attempt.objects.filter(session_id=session.pk)
    moved_on = attempts.exclude(student__classroom=session.classroom_id)
    moved_on.update(former_classroom=session.classroom_id)
    change.mark_changed()


def _give(sittings: Iterable[Sitting], student: Student) -> None:
    """Move the sittings and their attempts, and queue the reports of all whom that concerns."""
    for sitting in sittings:
        attempts = Attempt.objects.filter(sitting=sitting.pk, student=sitting.student_id)
        if attempts.update(student=student) and sitting.student_id:
            queue_reports([sitting.student_id, student.pk])
        picked = sitting.joined_as_id or sitting.student_id
        sitting.student, sitting.joined_as_id = student, None if picked == student.pk else picked
        sitting.save(update_fields=["student", "joined_as"])


def _check_enrolled(session: GameSession, students: Iterable[Student]) -> None:
    if any(each.classroom_id != session.classroom_id or each.archived_at for each in students):
        raise ServiceError("That student is not in this classroom.")


def _free_names(change: Change, real_names: Mapping[Participant, Student]) -> None:
    """Remove the other participants who have these names. Call it before any sitting moves."""
    holders = change.session.participants.filter(student__in=real_names.values())
    for holder in holders.exclude(pk__in=[each.pk for each in real_names]):
        lobby.remove(change, holder)


def _rename(change: Change, real_names: Mapping[Participant, Student]) -> None:
    """Give the participants their real names. They keep their tablets, tables and ids."""
    # Delete and recreate them, since an update would break the unique constraint halfway.
    rows = change.session.participants.filter(pk__in=[each.pk for each in real_names])
    renamed = list(rows)
    rows.delete()
    for each in renamed:
        each.student = real_names[each]
        if each.tablet_id:
            lobby.mark_present(each.student)
            lobby.sign_out_elsewhere(change.session, each.student)
    Participant.objects.bulk_create(renamed)
    change.mark_changed()


def _sign_in_again(change: Change, real_names: Mapping[Participant, Student]) -> None:
    """While a class rejoins, nothing has been played, so each student gets their own seat."""
    for each in real_names:
        lobby.leave(change, each)
    for each, real in real_names.items():
        if each.tablet_id:
            lobby.sign_in(change, real, each.tablet_id, sharing=True)


def _correct_past_participants(
    session: GameSession, earlier: Participant | None, student: Student, table_id: int
) -> None:
    """Keep an ended session's list of who came true. The two tablets stop showing its results."""
    session.participants.update_or_create(
        student=student, defaults={"tablet": None}, create_defaults={"table_id": table_id}
    )
    if earlier and sittings_in(session).filter(student=earlier.student_id).exists():
        session.participants.filter(pk=earlier.pk).update(tablet=None)
    elif earlier:
        earlier.delete()
