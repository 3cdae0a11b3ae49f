"""Seating in the lobby: students get a table as they join, and the teacher can move them.

A student who has been shown a table keeps it, and their color, whoever else comes or goes.
Each service loads the tables into a SeatingPlan, changes that, and saves it.
"""

from collections import Counter

from classrooms.exceptions import ServiceError
from games.audience import students_due
from games.catalog import GAMES
from games.chance import new_rng
from games.models import GameSession, Participant
from games.play.tables import COLORS
from games.seating import planned_tables
from games.seating.during_game import new_table, party_of
from games.seating.plan import Party, SeatingPlan
from games.seating.vacancies import kept_apart
from games.transactions import Change

Seating, Status = GameSession.Seating, GameSession.Status


def seat_newcomer(change: Change, participant: Participant) -> None:
    """Give a table to a student who has just joined, together with any who share their tablet.

    Nobody else is moved. If that tablet's table has no room for one more, they all get another.
    """
    session = change.session
    members = party_of(participant)
    party, plan = _student_ids(members), _load_plan(session, without=members)
    seated = {student_id for each in plan.parties() for student_id in each}
    present = set(students_due(session).values_list("pk", flat=True))
    numbers = _assigned_tables(session) or planned_tables.table_numbers(session)
    plan.held = Counter(numbers[pk] for pk in (present & numbers.keys()) - seated - set(party))
    hosts_first = sorted(members, key=lambda member: member == participant)
    choices = [member.table.number for member in hosts_first if member.table]
    choices += [numbers[student_id] for student_id in party if student_id in numbers]
    wanted = next((number for number in choices if plan.can_seat(number, party)), None)
    if not (wanted or numbers) and session.seating != Seating.BY_HAND:
        wanted = plan.draw_table(party, len(present.union(seated, party)), new_rng())
    plan.place(party, wanted)
    _save_plan(change, plan)


def move_party(change: Change, participant: Participant, number: int | None) -> None:
    """Move a participant's party to the numbered table, or with None to a new one."""
    if change.session.status != Status.LOBBY:
        return
    members = party_of(participant)
    party, plan = _student_ids(members), _load_plan(change.session, without=members)
    if number is None or not change.session.tables.filter(number=number).exists():
        number = plan.free_number()
    if not plan.has_room(number, party):
        raise ServiceError(f"Table {number} has no room. Move someone out, or swap two students.")
    plan.put(party, number)
    _save_plan_by_hand(change, plan)


def swap_parties(change: Change, first: Participant, second: Participant) -> None:
    """Swap the tables of two participants, each with any who share their tablet."""
    if change.session.status != Status.LOBBY:
        return
    if first.table is None or second.table is None or first.table == second.table:
        return
    ones, others = party_of(first), party_of(second)
    plan = _load_plan(change.session, without=[*ones, *others])
    for party, number in (
        (_student_ids(ones), second.table.number),
        (_student_ids(others), first.table.number),
    ):
        if not plan.has_room(number, party):
            raise ServiceError(f"Table {number} has no room for everyone on that tablet.")
        plan.put(party, number)
    _save_plan_by_hand(change, plan)


def rearrange(change: Change, seating: str) -> None:
    """Switch to another GameSession.Seating choice, and reseat everyone by it."""
    session = change.session
    if session.status != Status.LOBBY or seating not in dict(session.seatings):
        return
    session.seating = seating
    plan = _load_plan(session)
    if numbers := _assigned_tables(session):
        _seat_as_assigned(plan, numbers)
    elif seating != Seating.BY_HAND:
        plan.shuffle(new_rng())
    _save_plan(change, plan)
    change.mark_changed()


def tidy_tables(change: Change) -> None:
    """Delete empty tables, and part students whom the teacher has marked to keep apart.

    Tables made by hand keep such pairs.
    """
    session = change.session
    if session.mode == GameSession.Mode.TEAMS:
        return
    plan = _load_plan(session)
    if session.seating != Seating.BY_HAND:
        plan.separate_pairs()
    _save_plan(change, plan)


def choose_color(change: Change, participant: Participant, color: int) -> None:
    """Give a participant the color that they picked, if it is free at their table."""
    if change.session.status != Status.LOBBY or color not in range(len(COLORS)):
        return
    if not Participant.objects.filter(table=participant.table_id, color=color).exists():
        participant.color = color
        participant.save(update_fields=["color"])
        change.mark_changed(participant.table_id)


def _student_ids(members: list[Participant]) -> Party:
    return tuple(member.student_id for member in members)


def _load_plan(session: GameSession, without: list[Participant] | None = None) -> SeatingPlan:
    """Build a SeatingPlan of the session's present tables, leaving out those in `without`."""
    parties: dict[tuple[int, int], list[Participant]] = {}
    for participant in session.participants.select_related("table"):
        if participant.table and participant not in (without or []):
            key = (participant.table.number, participant.tablet_id or -participant.pk)
            parties.setdefault(key, []).append(participant)
    plan = SeatingPlan(
        apart=kept_apart(session), one_party_per_table=not session.activity.at_tables
    )
    plan.reserved = frozenset(planned_tables.table_numbers(session).values())
    for (number, _), members in parties.items():
        plan.put(_student_ids(members), number)
    return plan


def _assigned_tables(session: GameSession) -> dict[int, int]:
    """Table numbers by student id, from the planned tables or the last session.

    It is empty if the session's seating follows neither.
    """
    if session.seating == Seating.PLANNED:
        return planned_tables.table_numbers(session)
    if session.seating != Seating.LAST_TIME:
        return {}
    earlier = session.classroom.sessions.filter(mode=GameSession.Mode.CLASS, pk__lt=session.pk)
    last = (
        earlier.filter(game__in=GAMES, group_name=session.group_name)
        .exclude(started_at=None)
        .first()
    )
    return dict(last.participants.values_list("student", "table__number")) if last else {}


def _seat_as_assigned(plan: SeatingPlan, numbers: dict[int, int]) -> None:
    """Reseat each party at its table in `numbers`.

    Students who have no number there take what room is left, however early they joined.
    """
    places = {party: numbers.get(party[0]) or plan.number_of(party) for party in plan.parties()}
    plan.tables = {}
    displaced = []
    for party in sorted(places, key=lambda party: (party[0] not in numbers, -len(party))):
        if plan.can_seat(places[party], party):
            plan.put(party, places[party])
        else:
            displaced.append(party)  # seated last, so as to displace nobody else
    for party in displaced:
        plan.place(party)


def _save_plan_by_hand(change: Change, plan: SeatingPlan) -> None:
    """Save the plan, and switch to seating by hand so that later joins do not undo it."""
    change.session.seating = Seating.BY_HAND
    _save_plan(change, plan)
    change.mark_changed()


def _save_plan(change: Change, plan: SeatingPlan) -> None:
    """Save the plan: create and delete tables, move participants, and resolve clashes of color."""
    session = change.session
    tables = {table.number: table for table in session.tables.all()}
    participants = {
        participant.student_id: participant for participant in session.participants.all()
    }
    for number, parties in plan.tables.items():
        seated = [participants[student_id] for party in parties for student_id in party]
        if not seated:
            continue
        table = tables.pop(number, None) or new_table(session, number)
        taken = {participant.color for participant in seated if participant.table_id == table.pk}
        for participant in seated:
            if participant.table_id != table.pk:
                change.mark_changed(participant.table_id or table.pk)
                change.mark_changed(table.pk)
                if participant.color in taken:
                    participant.color = min(set(range(len(COLORS))) - taken)
                taken.add(participant.color)
                participant.table = table
                participant.save()
    session.tables.filter(number__in=tables).delete()
