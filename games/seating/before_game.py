"""Tables in the lobby: students are seated as they come, and the teacher can move them."""

from random import Random

from classrooms.exceptions import Refused
from games.catalog import GAMES
from games.models import Arrival, GameSession
from games.play.tables import COLORS
from games.seating import planned_tables
from games.seating.during_game import new_table, party_of
from games.seating.plan import Party, Plan
from games.seating.vacancies import kept_apart
from games.transactions import Change

Seating, Status = GameSession.Seating, GameSession.Status


def seat_newcomer(change: Change, arrival: Arrival) -> None:
    session = change.session
    members = party_of(arrival)
    party, plan = _ids(members), _plan(session, without=members)
    expected = planned_tables.table_numbers(session).get(arrival.student_id)
    plan.place(party, next((member.table.number for member in members if member.table), expected))
    if before := _given_tables(session):
        _seat_as_before(plan, before)
    elif session.seating != Seating.BY_HAND:
        plan.tighten(Random())
        if len(party) == 1:
            plan.trade(party, Random())
    _store(change, plan)


def move_party(change: Change, arrival: Arrival, number: int | None) -> None:
    """To the numbered table, or with None to a new one."""
    if change.session.status != Status.LOBBY:
        return
    members = party_of(arrival)
    party, plan = _ids(members), _plan(change.session, without=members)
    if number is None or not change.session.tables.filter(number=number).exists():
        number = plan.free_number()
    if not plan.has_room(number, party):
        raise Refused(f"Table {number} has no room. Move someone out, or swap two students.")
    plan.put(party, number)
    _store_by_hand(change, plan)


def swap_parties(change: Change, first: Arrival, second: Arrival) -> None:
    if change.session.status != Status.LOBBY:
        return
    if first.table is None or second.table is None or first.table == second.table:
        return
    ones, others = party_of(first), party_of(second)
    plan = _plan(change.session, without=[*ones, *others])
    for party, number in ((_ids(ones), second.table.number), (_ids(others), first.table.number)):
        if not plan.has_room(number, party):
            raise Refused(f"Table {number} has no room for everyone on that tablet.")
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
    change.touch()


def close_gaps(change: Change) -> None:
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


def choose_color(change: Change, arrival: Arrival, color: int) -> None:
    if change.session.status != Status.LOBBY or color not in range(len(COLORS)):
        return
    if not Arrival.objects.filter(table=arrival.table_id, color=color).exists():
        arrival.color = color
        arrival.save(update_fields=["color"])
        change.touch(arrival.table_id)


def _ids(members: list[Arrival]) -> Party:
    return tuple(member.student_id for member in members)


def _plan(session: GameSession, without: list[Arrival] | None = None) -> Plan:
    parties: dict[tuple[int, int], list[Arrival]] = {}
    for arrival in session.arrivals.select_related("table"):
        if arrival.table and arrival not in (without or []):
            key = (arrival.table.number, arrival.tablet_id or -arrival.pk)
            parties.setdefault(key, []).append(arrival)
    plan = Plan(apart=kept_apart(session), solitary=not session.entry.at_tables)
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
    return dict(last.arrivals.values_list("student", "table__number")) if last else {}


def _seat_as_before(plan: Plan, before: dict[int, int]) -> None:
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


def _store_by_hand(change: Change, plan: Plan) -> None:
    change.session.seating = Seating.BY_HAND
    _store(change, plan)
    change.touch()


def _store(change: Change, plan: Plan) -> None:
    session = change.session
    tables = {table.number: table for table in session.tables.all()}
    arrivals = {arrival.student_id: arrival for arrival in session.arrivals.all()}
    for number, parties in plan.tables.items():
        seated = [arrivals[student_id] for party in parties for student_id in party]
        if not seated:
            continue
        table = tables.pop(number, None) or new_table(session, number)
        taken = {arrival.color for arrival in seated if arrival.table_id == table.pk}
        for arrival in seated:
            if arrival.table_id != table.pk:
                change.touch(arrival.table_id or table.pk)
                change.touch(table.pk)
                if arrival.color in taken:
                    arrival.color = min(set(range(len(COLORS))) - taken)
                taken.add(arrival.color)
                arrival.table = table
                arrival.save()
    session.tables.filter(number__in=tables).delete()
