"""Students joining and leaving a session, before or during its games.

Joining links a student's Participant row to a tablet. A student who cannot join unaided leaves a
JoinRequest, which the teacher grants or refuses. The site's limit on tablets is enforced here too.
"""

import logging
import secrets
from datetime import datetime
from itertools import starmap

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet

from classrooms.exceptions import ServiceError
from classrooms.models import Student, Tablet
from games import audience
from games.access import JoinedTablet
from games.engine.protocol import MAX_SEATS
from games.models import GameSession, JoinRequest, LastVisit, Participant
from games.realtime import presence
from games.seating import before_game, during_game, vacancies
from games.sessions import lifecycle, solo, solo_days
from games.transactions import Change, edit_session

MAX_STUDENTS = 40
Reason, Status = JoinRequest.Reason, GameSession.Status
logger = logging.getLogger(__name__)
SITE_FULL_MESSAGE = "Too many tablets are playing right now. Ask your teacher, or try again soon."


def names_to_pick(sessions: list[GameSession]) -> QuerySet[Student]:
    """The names that a tablet is shown for a class's open sessions: all who are present.

    If every session is locked, only those who have come are listed.
    """
    if not sessions:
        return Student.objects.none()
    present = Student.objects.present().filter(classroom=sessions[0].classroom_id)
    if all(each.locked for each in sessions):
        return present.filter(
            pk__in=Participant.objects.filter(session__in=sessions).values("student")
        )
    return present


def session_for(student: Student, tablet: Tablet | None, now: datetime) -> GameSession | None:
    """The session that a student joins by picking their name on this tablet, if there is one."""
    sessions = audience.joinable_sessions(student.classroom_id)
    today = next((each for each in sessions if each.is_solo), None)
    if today and _is_on_another_tablet(today, student, tablet, now):
        return today  # so that the teacher is asked, and nobody takes a name that is in use
    if session := lifecycle.class_session_for(student) or today:
        return session
    # A locked one, which they may ask to join, or a game whose table could play again.
    theirs = (s for s in sessions if audience.students_for(s).filter(pk=student.pk).exists())
    return next(
        (s for s in theirs if s.activity.at_tables or not s.participants.filter(student=student)),
        None,
    )


def joinable(session: GameSession) -> QuerySet[Student]:
    """The students who may join a session unaided. A locked one takes only its participants."""
    if not session.code:
        return Student.objects.none()
    students = audience.students_due(session).filter(classroom__archived_at=None)
    return students.filter(participants__session=session) if session.locked else students


@transaction.atomic
def join(change: Change, *, student: Student, tablet: Tablet, sharing: bool = False) -> bool:
    """Join the student to the session on this tablet, and return whether that succeeded.

    If the name is in use on another tablet, this asks the teacher instead, and
    returns False. With `sharing`, the student plays beside those already on the tablet; otherwise
    the student replaces them.
    """
    session = change.session
    if not session.code:
        raise ServiceError("That game is over.")
    if not joinable(session).filter(pk=student.pk).exists():
        why = "This game is locked." if session.locked else "That name is not in this game."
        raise ServiceError(f"{why} Ask your teacher.")
    if _is_on_another_tablet(session, student, tablet, change.now):
        ask_to_join(change, student, tablet, Reason.NAME_IN_USE, sharing=sharing)
        return False
    withdraw_request(change, tablet)
    sign_in(change, student, tablet.pk, sharing=sharing)
    return True


def ask_to_join(
    change: Change, student: Student, tablet: Tablet, reason: str, *, sharing: bool = False
) -> None:
    """Ask the teacher to let the student in on this tablet.

    A tablet has one request at a time, and so has a student: the newest.
    """
    if not change.session.code:
        raise ServiceError("That game is over.")
    _check_needed(change.session, student)
    asked = {"student": student, "tablet": tablet, "reason": reason, "sharing": sharing}
    if not change.session.join_requests.filter(**asked).exists():
        # A new row, so that a yes which was meant for the earlier request does not let this in.
        change.session.join_requests.filter(Q(tablet=tablet) | Q(student=student)).delete()
        change.session.join_requests.create(**asked)
        change.mark_changed()


def withdraw_request(change: Change, tablet: Tablet) -> None:
    if change.session.join_requests.filter(tablet=tablet).delete()[0]:
        change.mark_changed()


@transaction.atomic
def answer_request(change: Change, request_id: int, *, granted: bool) -> None:
    """Let a waiting student in, or turn the tablet away. An answered request is left alone.

    A tablet that had the name is signed out, and what was tried on it stays the student's.
    """
    if (request := change.session.join_requests.filter(pk=request_id).first()) is None:
        return
    request.delete()
    change.mark_changed()
    if granted:
        sign_in(change, request.student, request.tablet_id, sharing=request.sharing)


def leave(change: Change, participant: Participant) -> None:
    """Sign a participant out of their tablet.

    In the lobby and in solo play, the participant is deleted and the name is free again. During a
    class's game, a computer player takes the seat, which is kept for the student.
    """
    session = change.session
    change.mark_changed(participant.table_id)
    # Whoever waits for this name can simply pick it.
    session.join_requests.filter(student=participant.student_id, reason=Reason.NAME_IN_USE).delete()
    if session.status == Status.LOBBY:
        session.participants.filter(pk=participant.pk).delete()
        before_game.tidy_tables(change)
        return
    if session.is_solo:
        solo.stop(change, participant)
        session.participants.filter(pk=participant.pk).delete()
        return
    session.participants.filter(pk=participant.pk).update(tablet=None)
    # The table must not wait for a child with no tablet. While the class rejoins, nobody waits.
    if session.status == Status.PLAYING and not session.gathering:
        during_game.hand_to_computer(change, participant)
        during_game.reschedule_timers(change, participant.table_id)


def remove(change: Change, participant: Participant) -> None:
    """Delete a participant, as if the student had not joined. Their attempts are kept."""
    leave(change, participant)
    if change.session.is_under_way:
        during_game.hand_to_computer(change, participant)
        change.session.participants.filter(pk=participant.pk).delete()
    change.mark_changed()


def sign_out(change: Change, student: Student) -> None:
    """Sign the student out of their tablet, if they have one, and drop their requests to join."""
    change.session.join_requests.filter(student=student).delete()
    for participant in change.session.participants.filter(student=student).exclude(tablet=None):
        leave(change, participant)
    change.mark_changed()


def sign_in(change: Change, student: Student, tablet_id: int, *, sharing: bool) -> None:
    """Link the student to the tablet, and seat them if they have no seat.

    Unless `sharing`, whoever else is on the tablet is signed out. The caller vouches for the name.
    """
    session = change.session
    _check_needed(session, student)
    others = session.participants.filter(tablet=tablet_id).exclude(student=student)
    if sharing and not session.is_solo:
        _check_sharing(session, student, list(others))
    else:
        for other in others.all():
            leave(change, other)
    participant, is_new = session.participants.get_or_create(student=student)
    if is_new and session.participants.count() > MAX_STUDENTS:
        raise ServiceError(f"This game is full: it has room for {MAX_STUDENTS} players.")
    if participant.tablet_id == tablet_id:
        return
    seat = during_game.current_sitting(participant)
    if seat and others.exclude(table=seat.table_id).exists():
        raise ServiceError("Your seat is at another table. Ask your teacher for another tablet.")
    if is_new or session.gathering:  # a child who is in this game is always let back in
        _check_room_for(tablet_id)
    # Its stream is not open yet, and a whole class may be joining.
    presence.mark_connected(JoinedTablet(session.pk, tablet_id))
    participant.tablet_id, participant.sign_in = tablet_id, secrets.token_hex(8)
    participant.chose_at = change.now
    participant.save()
    sign_out_elsewhere(session, student)
    mark_present(student)
    session.join_requests.filter(student=student).exclude(reason=Reason.NAME_IN_USE).delete()
    if session.status != Status.LOBBY:
        if seat:
            during_game.continue_on_new_tablet(change, participant, seat)
        elif not session.is_solo:
            during_game.seat_latecomer(change, participant)
        during_game.reschedule_timers(change, participant.table_id)
    elif is_new or sharing:
        before_game.seat_newcomer(change, participant)
    if session.starts_on_joining:
        lifecycle.start(change)
    if session.is_solo:
        solo_days.date_by_first_arrival(change)
    change.mark_changed(session.participants.values_list("table", flat=True).get(pk=participant.pk))
    LastVisit.objects.update_or_create(tablet_id=tablet_id, defaults={"session": session})
    # After the commit, since a transaction may hold the lock of one classroom only.
    transaction.on_commit(lambda: _leave_other_sessions(session.pk, tablet_id), robust=True)


def sign_out_elsewhere(session: GameSession, student: Student) -> None:
    """Sign the student out of the class's other sessions: a child plays in one at a time."""
    signed_in = student.participants.exclude(tablet=None).values("session")
    asking = student.join_requests.values("session")
    others = GameSession.objects.filter(
        Q(pk__in=signed_in) | Q(pk__in=asking), classroom=session.classroom_id, ended_at=None
    )
    for other_id in others.exclude(pk=session.pk).values_list("pk", flat=True):
        with edit_session(other_id, automatic=True) as change:
            sign_out(change, student)


def mark_present(student: Student) -> None:
    """Take back today's absence of a student whom the teacher has found at a tablet."""
    if student.is_absent:
        Student.objects.filter(pk=student.pk).update(absent_on=None)


def _is_on_another_tablet(
    session: GameSession, student: Student, tablet: Tablet | None, now: datetime
) -> bool:
    """Whether the student's name is in use elsewhere. In Today, a tablet that they left is not."""
    held = session.participants.filter(student=student, tablet__isnull=False).exclude(tablet=tablet)
    holder = held.first()
    return holder is not None and not (session.is_solo and solo_days.has_walked_off(holder, now))


def _check_needed(session: GameSession, student: Student) -> None:
    """Refuse a make-up to a student who has taken the check, since they would have two scores."""
    if session.makes_up_id and audience.not_needed_by(session).filter(student=student).exists():
        raise ServiceError("You have done these words already.")


def _check_sharing(session: GameSession, student: Student, others: list[Participant]) -> None:
    """Refuse to share a tablet that is full, or that has someone the student is kept apart from."""
    if len(others) >= MAX_SEATS:
        raise ServiceError(f"A tablet has room for {MAX_SEATS} players.")
    apart = vacancies.kept_apart(session)
    if any(frozenset((student.pk, other.student_id)) in apart for other in others):
        raise ServiceError("Ask your teacher for another tablet.")


def _leave_other_sessions(session_id: int, tablet_id: int) -> None:
    """Sign the tablet out of its other sessions, as when it was carried to another room."""
    JoinRequest.objects.filter(tablet=tablet_id).exclude(session=session_id).delete()
    elsewhere = Participant.objects.filter(tablet=tablet_id, session__ended_at=None)
    for other_id in set(elsewhere.exclude(session=session_id).values_list("session", flat=True)):
        with edit_session(other_id, automatic=True) as change:
            for participant in elsewhere.filter(session=other_id):
                leave(change, participant)


def _check_room_for(tablet_id: int) -> None:
    """Refuse the tablet if the site is at settings.MAX_TABLETS.

    Only connected tablets in open sessions count, so one that is switched off takes no room.
    """
    joined = Participant.objects.filter(
        session__status__in=GameSession.OPEN, tablet__isnull=False
    ).order_by()
    others = joined.exclude(tablet=tablet_id).values_list("session", "tablet").distinct()
    limit = settings.MAX_TABLETS
    if others.count() >= limit and len(presence.connected(starmap(JoinedTablet, others))) >= limit:
        logger.warning("A tablet was turned away: WORDPODS_MAX_TABLETS is %s.", limit)
        raise ServiceError(SITE_FULL_MESSAGE)
