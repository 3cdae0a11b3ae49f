"""Tables in the lobby: students are seated as they come, and the teacher can move them."""

from random import Random

from classrooms.exceptions import ServiceError
from games.catalog import GAMES
from games.models import GameSession, Participant
from games.play.tables import COLORS
from games.seating import planned_tables
from games.seating.during_game import new_table, party_of
from games.seating.plan import Party, SeatingPlan
from games.seating.vacancies import kept_apart
from games.transactions import Change

Seating, Status = GameSession.Seating, GameSession.Status


def seat_newcomer(change: Change, participant: Participant) -> None:
    session = change.session
    members = party_of(participant)
    party, plan = _ids(members), _plan(session, without=members)
    expected = planned_tables.table_numbers(session).get(participant.student_id)
    plan.place(party, next((member.table.number for member in members if member.table), expected))
    if before := _given_tables(session):
        _seat_as_before(plan, before)
    elif session.seating != Seating.BY_HAND:
        plan.tighten(Random())
        if len(party) == 1:
            plan.trade(party, Random())
    _store(change, plan)


def move_party(change: Change, participant: Participant, number: int | None) -> None:
    """To the numbered table, or with None to a new one."""
    if change.session.status != Status.LOBBY:
        return
    members = party_of(participant)
    party, plan = _ids(members), _plan(change.session, without=members)
    if number is None or not change.session.tables.filter(number=number).exists():
        number = plan.free_number()
    if not plan.has_room(number, party):
        raise ServiceError(f"Table {number} has no room. Move someone out, or swap two students.")
    plan.put(party, number)
    _store_by_hand(change, plan)


def swap_parties(change: Change, first: Participant, second: Participant) -> None:
    if change.session.status != Status.LOBBY:
        return
    if first.table is None or second.table is None or first.table == second.table:
        return
    ones, others = party_of(first), party_of(second)
    plan = _plan(change.session, without=[*ones, *others])
    for party, number in ((_ids(ones), second.table.number), (_ids(others), first.table.number)):
        if not plan.has_room(number, party):
            raise ServiceError(f"Table {number} has no room for everyone on that tablet.")
        plan.put(party, number)
    _store_by_hand(change, plan)


def rearrange(change: Change, seating: str) -> None:
    session = change.session
    if session.status != Status.LOBBY or seating not in dict(session.seatings):
        return
    session.seating = seating
    plan = _plan(session)
    if before := _given_tables(session):
        _seat_as_before(plan, before)
    elif seating != Seating.BY_HAND:
        plan.shuffle(Random())
    _store(change, plan)
    change.mark_changed()


def compact_tables(change: Change) -> None:
    """After someone has gone, or two have been marked to keep apart."""
    session = change.session
    if session.mode == GameSession.Mode.TEAMS:
        return
    plan = _plan(session)
    if session.seating != Seating.BY_HAND:
        plan.part_pairs()
        if not _given_tables(session):
            plan.tighten(Random())
    _store(change, plan)


def choose_color(change: Change, participant: Participant, color: int) -> None:
    if change.session.status != Status.LOBBY or color not in range(len(COLORS)):
        return
    if not Participant.objects.filter(table=participant.table_id, color=color).exists():
        participant.color = color
        participant.save(update_fields=["color"])
        change.mark_changed(participant.table_id)


def _ids(members: list[Participant]) -> Party:
    return tuple(member.student_id for member in members)


def _plan(session: GameSession, without: list[Participant] | None = None) -> SeatingPlan:
    parties: dict[tuple[int, int], list[Participant]] = {}
    for participant in session.participants.select_related("table"):
        if participant.table and participant not in (without or []):
            key = (participant.table.number, participant.tablet_id or -participant.pk)
            parties.setdefault(key, []).append(participant)
    plan = SeatingPlan(apart=kept_apart(session), solitary=not session.activity.at_tables)
    plan.reserved = frozenset(planned_tables.table_numbers(session).values())
    for (number, _), members in parties.items():
        plan.put(_ids(members), number)
    return plan


def _given_tables(session: GameSession) -> dict[int, int]:
    """Each student's table number, if the session follows a plan or an earlier one. Else none."""
    if session.seating == Seating.PLANNED:
        return planned_tables.table_numbers(session)
    if session.seating != Seating.LAST_TIME:
        return {}
    earlier = session.classroom.sessions.filter(mode=GameSession.Mode.CLASS, pk__lt=session.pk)
    last = earlier.filter(game__in=GAMES).exclude(started_at=None).first()
    return dict(last.participants.values_list("student", "table__number")) if last else {}


def _seat_as_before(plan: SeatingPlan, before: dict[int, int]) -> None:
    """Those who were not there take what room is left, however early they came."""
    places = {party: before.get(party[0]) or plan.number_of(party) for party in plan.parties()}
    plan.tables = {}
    displaced = []
    for party in sorted(places, key=lambda party: (party[0] not in before, -len(party))):
        if plan.suits(places[party], party):
            plan.put(party, places[party])
        else:
            displaced.append(party)  # seated last, so as to displace nobody else
    for party in displaced:
        plan.place(party)


def _store_by_hand(change: Change, plan: SeatingPlan) -> None:
    change.session.seating = Seating.BY_HAND
    _store(change, plan)
    change.mark_changed()


def _store(change: Change, plan: SeatingPlan) -> None:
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
