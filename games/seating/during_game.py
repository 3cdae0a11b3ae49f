"""Seating once games have begun: latecomers, moves, and computer players who stand in.

A game knows only seat numbers, so changing who sits in a seat never changes its state.
"""

from itertools import zip_longest

from django.db.models import Max

from classrooms.exceptions import ServiceError
from games.models import GameSession, Participant, Sitting, Table
from games.play.drafts import hand_on_draft
from games.play.loading import load_table, load_tables
from games.play.steps import advance_to, save_game, start_game
from games.play.tables import COLORS
from games.seating import planned_tables, vacancies
from games.transactions import Change

Kind = Sitting.Kind


def new_table(session: GameSession, number: int | None = None) -> Table:
    """Create a table with this number, or the next one, and with its planned options if any."""
    number = number or (session.tables.aggregate(last=Max("number"))["last"] or 0) + 1
    options = planned_tables.options_at(session, number)
    return Table.objects.create(session=session, number=number, game=session.game, options=options)


def party_of(participant: Participant) -> list[Participant]:
    """The participant and any others who share their tablet, and so their table."""
    if participant.tablet_id is None:
        return [participant]
    return list(
        Participant.objects.filter(session=participant.session_id, tablet=participant.tablet_id)
    )


def fill_seats(change: Change, table: Table) -> None:
    """Create a table's sittings: its students, then computer players or teams to fill it.

    It is filled to the session's `least_seats`, or further if planned students have yet to join.
    """
    session = change.session
    students = {participant.color: participant for participant in table.participants.all()}
    others = [color for color in range(len(COLORS)) if color not in students]
    seat_count = session.least_seats if table.activity.at_tables else 1
    seat_count = max(seat_count, len(students) + planned_tables.count_expected_at(table))
    planned_tables.apply_planned_options(table)
    colors = sorted([*students, *others[: max(seat_count - len(students), 0)]])
    filler = Kind.TEAM if session.mode == GameSession.Mode.TEAMS else Kind.COMPUTER
    Sitting.objects.bulk_create(
        _new_sitting(change, table, seat, color, students.get(color), filler)
        for seat, color in enumerate(colors)
    )


def seat_latecomer(change: Change, participant: Participant) -> None:
    """Seat a student who joins after the start.

    They get their own seat if they had one, else a computer player's, else a new table. Their
    planned table is preferred, and a student who shares a tablet must sit at its table.
    """
    partner = next((other for other in party_of(participant) if other != participant), None)
    offered = vacancies.seats_for(change.session, participant)
    if partner:
        offered = [seat for seat in offered if seat.table_id == partner.table_id]
        if not offered:
            raise ServiceError("This table is full. Ask your teacher for another tablet.")
    expected = None
    if partner is None and participant.table_id is None:
        expected = planned_tables.table_numbers(change.session).get(participant.student_id)
    if expected and not change.session.tables.filter(number=expected).exists():
        _open_table(change, [participant], expected)
    elif offered:
        take_seat(change, participant, min(offered, key=lambda seat: seat.table.number != expected))
    else:
        _open_table(change, [participant])


def move_party(change: Change, participant: Participant, number: int | None) -> None:
    """Move a party to computer players' seats at the numbered table, or with None to a new one."""
    party, table = party_of(participant), change.session.tables.filter(number=number or 0).first()
    if not change.session.is_under_way or (table and table.pk == participant.table_id):
        return
    free = vacancies.seats_at(change.session, table, party) if table else []
    if table and len(free) < len(party):
        raise ServiceError(f"Table {table.number} has no computer player’s seat to take.")
    old_table_id = participant.table_id
    for member in party:
        hand_to_computer(change, member)
    if table:
        for member, seat in zip(party, free, strict=False):
            take_seat(change, member, seat)
    else:
        _open_table(change, party)
    reschedule_timers(change, old_table_id)


def swap_parties(change: Change, first: Participant, second: Participant) -> None:
    """Let two students at different tables take each other's seats, each with their party.

    The larger party takes computer players' seats too, and leaves its own to computer players.
    """
    parties = party_of(first), party_of(second)
    ones, others = (list(filter(None, map(current_sitting, party))) for party in parties)
    if not (ones and others):
        raise ServiceError("Only students who have a seat can swap.")
    if ones[0].table_id == others[0].table_id:
        return
    moves: list[tuple[Participant | None, Sitting]] = []
    for party, vacated in zip(parties, (others, ones), strict=True):
        table = vacated[0].table
        seats = [*vacated, *vacancies.seats_at(change.session, table, party)]
        if len(seats) < len(party):
            raise ServiceError(f"Table {table.number} has no room for everyone on that tablet.")
        moves += zip_longest(party, seats[: max(len(party), len(vacated))])
    for member, seat in moves:
        if member:
            member.table, member.color = seat.table, seat.color
            member.save(update_fields=["table", "color"])
        _replace_sitting(change, seat, member)
    for seat in (ones[0], others[0]):
        reschedule_timers(change, seat.table_id)


def continue_on_new_tablet(change: Change, participant: Participant, seat: Sitting) -> None:
    """Start a new sitting in the student's own seat, which keeps its draft.

    So the work done on each tablet can be told apart, if one of them had the wrong name.
    """
    _replace_sitting(change, seat, participant, keep_draft=True)


def hand_to_computer(change: Change, participant: Participant) -> None:
    """Let a computer player take over a student's seat.

    The student keeps their tablet and table, and watches. The seat is kept for them.
    """
    if change.session.is_under_way and (seat := current_sitting(participant)):
        _replace_sitting(change, seat, None)
        reschedule_timers(change, seat.table_id)


def take_seat_back(change: Change, participant: Participant) -> None:
    """Return a student to the seat that a computer player took over.

    If the teacher has given it to someone else, they are seated as a latecomer is.
    """
    if not change.session.is_under_way or current_sitting(participant):
        return
    if participant.tablet_id is None:
        raise ServiceError("That student has no tablet. They get their seat back when they join.")
    seat_latecomer(change, participant)


def current_sitting(participant: Participant) -> Sitting | None:
    seats = Sitting.objects.filter(table__session=participant.session_id, left_at=None)
    return seats.filter(student=participant.student_id).first()


def reschedule_timers(change: Change, table_id: int | None) -> None:
    """Recompute a table's timers, which depend on who sits there and on which tablets."""
    if live := load_table(change.session, table_id):
        save_game(change, live)


def _open_table(change: Change, party: list[Participant], number: int | None = None) -> None:
    """Start a game for the party at a new table. In a teacher-led one, it skips to the class."""
    table = new_table(change.session, number)
    for color, member in enumerate(party):
        member.table, member.color = table, color
        member.save(update_fields=["table", "color"])
    fill_seats(change, table)
    live = start_game(change, table)
    if live.phase.led:
        advance_to(
            change, live, max(each.phase.round.played for each in load_tables(change.session))
        )
    change.mark_changed()


def take_seat(change: Change, participant: Participant, seat: Sitting) -> None:
    """Give a computer player's seat to a participant."""
    participant.table, participant.color = seat.table, seat.color
    participant.save(update_fields=["table", "color"])
    _replace_sitting(change, seat, participant)
    reschedule_timers(change, seat.table_id)


def _replace_sitting(
    change: Change, seat: Sitting, participant: Participant | None, *, keep_draft: bool = False
) -> None:
    """End a sitting and start the seat's next, for a student or with None a computer player.

    The seat's draft is deleted, except in solo play, where only its own student comes back to it.
    """
    seat.left_at = change.now
    seat.save()
    following = _new_sitting(change, seat.table, seat.seat, seat.color, participant, Kind.COMPUTER)
    following.save()
    hand_on_draft(seat, following if keep_draft or change.session.is_solo else None)
    change.mark_changed()


def _new_sitting(
    change: Change, table: Table, seat: int, color: int, participant: Participant | None, kind: str
) -> Sitting:
    """Build the participant's unsaved sitting, or with None one for a player of this `kind`."""
    sitting = Sitting(table=table, seat=seat, color=color, kind=kind, started_at=change.now)
    if participant:
        sitting.kind, sitting.student_id = Kind.STUDENT, participant.student_id
        sitting.sign_in = participant.sign_in
    return sitting
