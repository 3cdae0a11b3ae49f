"""Students coming and going, and which tablet speaks for whom."""

import logging
from itertools import starmap

from django.conf import settings
from django.db import transaction
from django.db.models import Case, QuerySet, When

from classrooms.exceptions import Refused
from classrooms.models import Attempt, Student, Tablet
from classrooms.reports.queue import owe_reports
from games.access import JoinedTablet
from games.engine.protocol import MAX_SEATS
from games.models import Arrival, GameSession, LastVisit, Occupancy
from games.realtime import presence
from games.seating import before_game, during_game, vacancies
from games.sessions import solo
from games.transactions import Change, changing

MOST_STUDENTS = 40
Status = GameSession.Status
logger = logging.getLogger(__name__)
FULL = "Too many tablets are playing right now. Ask your teacher, or try again soon."


def joinable(session: GameSession) -> QuerySet[Student]:
    """The names to list."""
    if not session.code:
        return Student.objects.none()
    students = Student.objects.present().filter(
        classroom=session.classroom_id, classroom__archived_at=None
    )
    return students.filter(arrivals__session=session) if session.locked else students


@transaction.atomic
def join(change: Change, *, student: Student, tablet: Tablet, sharing: bool = False) -> bool:
    """False if the name is in use on another tablet, and so needs the teacher's yes.

    With `sharing`, the student plays beside those on the tablet; otherwise in their stead.
    """
    session = change.session
    if not session.code:
        raise Refused("That game is over.")
    if not joinable(session).filter(pk=student.pk).exists():
        why = "This game is locked." if session.locked else "That name is not in this game."
        raise Refused(f"{why} Ask your teacher.")
    if session.arrivals.filter(claimed_by=tablet).update(claimed_by=None):
        change.touch()
    arrival = session.arrivals.filter(student=student).first()
    if arrival and arrival.tablet_id not in (None, tablet.pk):
        arrival.claimed_by, arrival.claim_shares = tablet, sharing
        arrival.save()
        change.touch(arrival.table_id)
        return False
    _give_tablet(change, student, tablet.pk, sharing=sharing)
    return True


@transaction.atomic
def answer_claim(change: Change, arrival: Arrival, *, granted: bool) -> None:
    claim = change.session.arrivals.filter(pk=arrival.pk).first()
    if claim is None or (tablet_id := claim.claimed_by_id) is None:
        return
    claim.claimed_by = None
    claim.save()
    change.touch()
    if granted:
        _give_tablet(change, claim.student, tablet_id, sharing=claim.claim_shares)


def leave(change: Change, arrival: Arrival) -> None:
    """In the lobby the name is simply free again. In a game, the seat is kept for its child."""
    session = change.session
    change.touch(arrival.table_id)
    if session.status == Status.LOBBY:
        session.arrivals.filter(pk=arrival.pk).delete()
        before_game.close_gaps(change)
        return
    if session.is_solo:
        solo.stop(change, arrival)
        session.arrivals.filter(pk=arrival.pk).delete()
        return
    session.arrivals.filter(pk=arrival.pk).update(tablet=None, claimed_by=None)
    # Nobody is left waiting for a child with no tablet. While the class gathers, nobody waits.
    if session.status == Status.PLAYING and not session.gathering:
        during_game.hand_to_computer(change, arrival)
        during_game.rewind(change, arrival.table_id)


def remove(change: Change, arrival: Arrival) -> None:
    """The teacher frees a name, as if its student had not come. What they tried is kept."""
    leave(change, arrival)
    if change.session.is_under_way:
        during_game.hand_to_computer(change, arrival)
        change.session.arrivals.filter(pk=arrival.pk).delete()
    change.touch()


def correct_name(change: Change, arrival: Arrival, student: Student) -> None:
    """Whoever picked this name is really `student`. If both names are in use, they swap."""
    session = change.session
    if student.classroom_id != session.classroom_id or student.archived_at:
        raise Refused("That student is not in this classroom.")
    ids = wrong_id, right_id = arrival.student_id, student.pk
    swapped = Case(When(student=wrong_id, then=right_id), default=wrong_id)
    Occupancy.objects.filter(table__session=session, student__in=ids).update(student=swapped)
    # On an earlier day, names were picked afresh.
    since = session.taken_out_at or session.created_at
    attempts = Attempt.objects.filter(lesson=session.pk, student__in=ids, made_at__gte=since)
    if attempts.update(student=swapped):
        owe_reports(ids)
    # Written afresh, since no two arrivals may hold one name even for a moment.
    pair = list(session.arrivals.filter(student__in=ids))
    session.arrivals.filter(student__in=ids).delete()
    for each in pair:
        each.student_id = right_id if each.student_id == wrong_id else wrong_id
        each.claimed_by = None
    Arrival.objects.bulk_create(pair)
    change.touch()


def _give_tablet(change: Change, student: Student, tablet_id: int, *, sharing: bool) -> None:
    session = change.session
    others = session.arrivals.filter(tablet=tablet_id).exclude(student=student)
    if sharing and not session.is_solo:
        _check_sharing(session, student, list(others))
    else:
        for other in others.all():
            leave(change, other)
    arrival, is_new = session.arrivals.get_or_create(student=student)
    if is_new and session.arrivals.count() > MOST_STUDENTS:
        raise Refused(f"This game is full: it has room for {MOST_STUDENTS} players.")
    if arrival.tablet_id == tablet_id:
        return
    seat = during_game.seat_of(arrival)
    if seat and others.exclude(table=seat.table_id).exists():
        raise Refused("Your seat is at another table. Ask your teacher for another tablet.")
    if is_new or session.gathering:  # a child who is in this game is always let back in
        admit(JoinedTablet(session.pk, tablet_id))
    arrival.tablet_id = tablet_id
    arrival.save()
    if session.status != Status.LOBBY:
        if seat is None and not session.is_solo:
            during_game.seat_latecomer(change, arrival)
        during_game.rewind(change, arrival.table_id)
    elif is_new or sharing:
        before_game.seat_newcomer(change, arrival)
    change.touch(session.arrivals.values_list("table", flat=True).get(pk=arrival.pk))
    LastVisit.objects.update_or_create(tablet_id=tablet_id, defaults={"session": session})
    # Afterwards, since a change holds the lock of one classroom only.
    transaction.on_commit(lambda: _leave_other_sessions(session.pk, tablet_id), robust=True)


def _check_sharing(session: GameSession, student: Student, others: list[Arrival]) -> None:
    if len(others) >= MAX_SEATS:
        raise Refused(f"A tablet has room for {MAX_SEATS} players.")
    apart = vacancies.kept_apart(session)
    if any(frozenset((student.pk, other.student_id)) in apart for other in others):
        raise Refused("Ask your teacher for another tablet.")


def _leave_other_sessions(session_id: int, tablet_id: int) -> None:
    """A tablet that was carried to another room no longer speaks for its last child."""
    elsewhere = Arrival.objects.filter(tablet=tablet_id, session__ended_at=None)
    for other_id in set(elsewhere.exclude(session=session_id).values_list("session", flat=True)):
        with changing(other_id, by_itself=True) as change:
            for arrival in elsewhere.filter(session=other_id):
                leave(change, arrival)


def admit(tablet: JoinedTablet) -> None:
    """A tablet that has been shut or put away takes no room."""
    joined = Arrival.objects.filter(
        session__status__in=GameSession.OPEN, tablet__isnull=False
    ).order_by()
    others = joined.exclude(tablet=tablet.tablet_id).values_list("session", "tablet").distinct()
    most = settings.MAX_TABLETS
    if others.count() >= most and len(presence.connected(starmap(JoinedTablet, others))) >= most:
        logger.warning("A tablet was turned away: WORDPODS_MAX_TABLETS is %s.", most)
        raise Refused(FULL)
    presence.note(tablet)  # its stream is not open yet, and a whole class may be joining
