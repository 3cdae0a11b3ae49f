"""Which computer players' seats a student may take during a game.

A seat that a computer player took over from a student is kept for that student.
"""

from collections import Counter

from django.db.models import QuerySet

from classrooms.models import KeptApart
from games.engine.protocol import MAX_SEATS
from games.models import GameSession, Participant, Sitting, Table
from games.play.loading import load_tables

Kind = Sitting.Kind
Place = tuple[int, int]  # a table's id, and a seat at it


def kept_apart(session: GameSession) -> frozenset[frozenset[int]]:
    """The pairs of student ids that must not share a table in this session."""
    return kept_apart_in(session.classroom_id)


def kept_apart_in(classroom_id: int) -> frozenset[frozenset[int]]:
    """The pairs of student ids that must not share a table in this classroom."""
    pairs = KeptApart.objects.filter(first__classroom=classroom_id)
    return frozenset(map(frozenset, pairs.values_list("first", "second")))


def seats_for(session: GameSession, participant: Participant) -> list[Sitting]:
    """The computer players' seats that this student may take, the best first."""
    owners, apart = _owners(session), kept_apart(session)
    seats = list(_computer_seats(session))
    if own := [seat for seat in seats if owners.get(_place(seat)) == participant.student_id]:
        return own
    barred = {
        table_id
        for (table_id, _), student_id in owners.items()
        if frozenset((student_id, participant.student_id)) in apart
    }
    tables = {live.table.pk: live for live in load_tables(session) if not live.game.finished_at}
    free = [
        seat
        for seat in seats
        if seat.table_id in tables.keys() - barred and _place(seat) not in owners
    ]
    # Prefer a table with classmates, and of those the one with the fewest.
    student_counts = Counter(
        table_id for table_id, live in tables.items() for each in live.players if each.student
    )
    return sorted(free, key=lambda seat: student_counts[seat.table_id] or MAX_SEATS)


def seats_at(session: GameSession, table: Table, party: list[Participant]) -> list[Sitting]:
    """The computer players' seats at a table, for the teacher to give to this party.

    Those that are kept for other students come last.
    """
    owners, acceptable_owners = _owners(session), (None, *(member.student_id for member in party))
    seats = _computer_seats(session).filter(table=table)
    return sorted(seats, key=lambda seat: owners.get(_place(seat)) not in acceptable_owners)


def _owners(session: GameSession) -> dict[Place, int]:
    """The id of the student for whom each seat is kept.

    That is the last student who sat in it, unless they have moved elsewhere or are absent today.
    """
    sittings = Sitting.objects.filter(table__session=session, kind=Kind.STUDENT).order_by("pk")
    history = [(_place(sitting), sitting.student_id) for sitting in sittings]
    last_place = {student_id: place for place, student_id in history}
    present = set(session.classroom.students.present().values_list("pk", flat=True))
    return {
        place: student_id
        for place, student_id in dict(history).items()
        if student_id and student_id in present and last_place[student_id] == place
    }


def _place(seat: Sitting) -> Place:
    return seat.table_id, seat.seat


def _computer_seats(session: GameSession) -> QuerySet[Sitting]:
    return Sitting.objects.filter(table__session=session, kind=Kind.COMPUTER, left_at=None)
