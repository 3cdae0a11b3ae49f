"""Seats at a table whose game has begun. Changing who sits there never touches the game."""

from django.db.models import Max

from classrooms.exceptions import Refused
from games.models import Arrival, Draft, GameSession, Occupancy, Table
from games.play.steps import deal, lead_on, save
from games.play.tables import COLORS, load_table, load_tables
from games.seating import planned_tables, vacancies
from games.transactions import Change

Kind = Occupancy.Kind


def new_table(session: GameSession, number: int | None = None) -> Table:
    number = number or (session.tables.aggregate(last=Max("number"))["last"] or 0) + 1
    options = planned_tables.options_at(session, number)
    return Table.objects.create(session=session, number=number, game=session.game, options=options)


def party_of(arrival: Arrival) -> list[Arrival]:
    """Those who share a tablet, and so a table."""
    if arrival.tablet_id is None:
        return [arrival]
    return list(Arrival.objects.filter(session=arrival.session_id, tablet=arrival.tablet_id))


def fill(change: Change, table: Table) -> None:
    """Seat the table's students, and computer players or teams up to the session's number."""
    session = change.session
    students = {arrival.color: arrival.student_id for arrival in table.arrivals.all()}
    others = [color for color in range(len(COLORS)) if color not in students]
    least = session.least_seats if table.entry.at_tables else 1
    least = max(
        least, len(students) + planned_tables.awaited_at(table)
    )  # their seats are kept warm
    planned_tables.furnish(table)
    colors = sorted([*students, *others[: max(least - len(students), 0)]])
    filler = Kind.TEAM if session.mode == GameSession.Mode.TEAMS else Kind.COMPUTER
    Occupancy.objects.bulk_create(
        Occupancy(
            table=table,
            seat=seat,
            color=color,
            kind=Kind.STUDENT if color in students else filler,
            student_id=students.get(color),
            started_at=change.now,
        )
        for seat, color in enumerate(colors)
    )


def seat_latecomer(change: Change, arrival: Arrival) -> None:
    """In their own seat if they had one, else in a computer player's, else at a new table."""
    partner = next((other for other in party_of(arrival) if other != arrival), None)
    offered = vacancies.seats_for(change.session, arrival)
    if partner:
        offered = [seat for seat in offered if seat.table_id == partner.table_id]
        if not offered:
            raise Refused("This table is full. Ask your teacher for another tablet.")
    expected = None
    if partner is None and arrival.table_id is None:
        expected = planned_tables.table_numbers(change.session).get(arrival.student_id)
    if expected and not change.session.tables.filter(number=expected).exists():
        _open_table(change, [arrival], expected)
    elif offered:
        _take(change, arrival, min(offered, key=lambda seat: seat.table.number != expected))
    else:
        _open_table(change, [arrival])


def move_party(change: Change, arrival: Arrival, number: int | None) -> None:
    """To computer players' seats at the numbered table, or with None to a new table."""
    party, table = party_of(arrival), change.session.tables.filter(number=number or 0).first()
    if not change.session.is_under_way or (table and table.pk == arrival.table_id):
        return
    free = vacancies.seats_at(change.session, table, party) if table else []
    if table and len(free) < len(party):
        raise Refused(f"Table {table.number} has no computer player’s seat to take.")
    left = arrival.table_id
    for member in party:
        hand_to_computer(change, member)
    if table:
        for member, seat in zip(party, free, strict=False):
            _take(change, member, seat)
    else:
        _open_table(change, party)
    rewind(change, left)


def hand_to_computer(change: Change, arrival: Arrival) -> None:
    """The student keeps their tablet and table, and watches. The seat is kept for them."""
    if change.session.is_under_way and (seat := seat_of(arrival)):
        _replace(change, seat, student_id=None)


def take_seat_back(change: Change, arrival: Arrival) -> None:
    """If the teacher has given it to someone else, they are seated as a latecomer is."""
    if not change.session.is_under_way or seat_of(arrival):
        return
    if arrival.tablet_id is None:
        raise Refused("That student has no tablet. They get their seat back when they join.")
    seat_latecomer(change, arrival)


def seat_of(arrival: Arrival) -> Occupancy | None:
    seats = Occupancy.objects.filter(table__session=arrival.session_id, left_at=None)
    return seats.filter(student=arrival.student_id).first()


def rewind(change: Change, table_id: int | None) -> None:
    """Who is at a table, and on which tablet, decides whose time is running."""
    if live := load_table(change.session, table_id):
        save(change, live)


def _open_table(change: Change, party: list[Arrival], number: int | None = None) -> None:
    table = new_table(change.session, number)
    for color, member in enumerate(party):
        member.table, member.color = table, color
        member.save(update_fields=["table", "color"])
    fill(change, table)
    live = deal(change, table)
    if live.phase.led:
        lead_on(change, live, max(each.phase.round.played for each in load_tables(change.session)))
    change.touch()


def _take(change: Change, arrival: Arrival, seat: Occupancy) -> None:
    arrival.table, arrival.color = seat.table, seat.color
    arrival.save(update_fields=["table", "color"])
    _replace(change, seat, student_id=arrival.student_id)


def _replace(change: Change, seat: Occupancy, *, student_id: int | None) -> None:
    seat.left_at = change.now
    seat.save()
    Occupancy.objects.create(
        table=seat.table,
        seat=seat.seat,
        color=seat.color,
        kind=Kind.STUDENT if student_id else Kind.COMPUTER,
        student_id=student_id,
        started_at=change.now,
    )
    Draft.objects.filter(game__table=seat.table, seat=seat.seat).delete()
    rewind(change, seat.table_id)
    change.touch()
