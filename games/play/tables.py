"""Loading a table's current game together with its players, as a LiveTable."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Max, Q, QuerySet
from django.utils.functional import cached_property

from classrooms import prepared
from classrooms.models import Student
from games.engine.activity import AnyActivity
from games.engine.protocol import (
    AnyRules,
    AnyState,
    Phase,
)
from games.models import Draft, Game, GameSession, Participant, Sitting, Table
from games.play import drafts
from games.play.snapshots import Position, load_position

COLORS = ("yellow", "blue", "orange", "pink")
_COMPUTER_NAMES = ("Beep", "Robo", "Bolt", "Zap")  # by color
PROJECTOR = 0  # stands in for a tablet id in team play, where all teams share the projector

Kind = Sitting.Kind


@dataclass(frozen=True)
class Player:
    """Whoever sits in a seat now: a student, a computer player or a team."""

    seat: int
    color: int
    kind: str
    student: Student | None = None
    tablet_id: int | None = None
    sitting_id: int = 0
    seated_at: datetime | None = None

    @property
    def is_computer(self) -> bool:
        return self.kind == Kind.COMPUTER

    @property
    def name(self) -> str:
        if self.student:
            return self.student.short_name
        if self.is_computer:
            return _COMPUTER_NAMES[self.color]
        return f"{COLORS[self.color].title()} {'team' if self.kind == Kind.TEAM else 'player'}"


@dataclass
class LiveTable:
    """A table's current game, with its state and its players. Steps update it in place."""

    session: GameSession
    game: Game
    position: Position
    players: tuple[Player, ...]
    has_tablets: bool = True  # someone is signed in at this table, if only to watch

    @property
    def table(self) -> Table:
        return self.game.table

    @property
    def activity(self) -> AnyActivity:
        return self.table.activity

    @property
    def rules(self) -> AnyRules:
        return self.activity.rules

    @property
    def state(self) -> AnyState:
        return self.position.state

    @property
    def phase(self) -> Phase:
        return self.position.phase

    @cached_property
    def drafts(self) -> list[Draft]:
        """The game's drafts, for rendering only: they are cached, so a write makes them stale."""
        return drafts.drafts_of(self.game)

    @property
    def moment(self) -> str:
        """An id for what this game's timer is timing now.

        Forms send it back, so that a command meant for one phase never ends the next.
        """
        return f"{self.game.pk}:{self.game.clock}"

    @property
    def has_people(self) -> bool:
        """Whether a student or a team has a seat, and not only computer players."""
        return not all(player.is_computer for player in self.players)

    @property
    def is_unattended(self) -> bool:
        """Whether nobody plays or watches. The game then stands still until someone joins."""
        return not (self.has_people or self.has_tablets)

    def seats_on(self, tablet_id: int | None) -> list[int]:
        """The seats of the players who use this tablet."""
        if tablet_id is None:
            return []
        return [player.seat for player in self.players if player.tablet_id == tablet_id]

    def shares_tablet(self, seat: int) -> bool:
        """Whether the seat's player passes a tablet to and from others. Teams pass nothing."""
        tablet_id = self.players[seat].tablet_id
        return tablet_id != PROJECTOR and len(self.seats_on(tablet_id)) > 1

    def must_take_tablet(self, seat: int) -> bool:
        """Whether the seat's player shares a tablet, and has yet to say that they hold it."""
        return self.shares_tablet(seat) and self.players[seat].sitting_id not in self.game.holders

    def tablet_turn_of(self, seat: int) -> int:
        """The seat's place, from 0, among the seats that share its tablet.

        Players who share a tablet play a phase one after another, each with a full timer.
        """
        return sum(other < seat for other in self.seats_on(self.players[seat].tablet_id))

    @property
    def tablet_turn(self) -> int:
        """The `tablet_turn_of` the seats whose timer is running now."""
        return min(map(self.tablet_turn_of, self.phase.waiting), default=0)

    @property
    def timed_seats(self) -> list[int]:
        """The waiting seats whose timer this is. Those who get their tablet later are left out."""
        turn = self.tablet_turn
        return [seat for seat in self.phase.waiting if self.tablet_turn_of(seat) == turn]

    def seat_at(self, tablet_id: int) -> int | None:
        """The seat that should hold this tablet: the first that must move, or else the next to."""
        seats, waiting = self.seats_on(tablet_id), self.phase.waiting
        if due := [seat for seat in seats if seat in waiting]:
            return due[0]
        now = waiting[0] if waiting else 0
        return min(seats, key=lambda seat: (seat - now) % len(self.players), default=None)


def load_tables(session: GameSession, *, read_only: bool = False) -> list[LiveTable]:
    """Load each table of the session with its latest game, except where that is broken.

    Those loaded `read_only` share their rows with other threads, so they must not be changed.
    """
    return with_players(session, _latest_games(session.pk, shared=read_only))


def load_table(
    session: GameSession, table_id: int | None, *, read_only: bool = False
) -> LiveTable | None:
    """Load one table as `load_tables` does, or return None if it has no playable game."""
    games = _latest_game(session.pk, table_id, shared=read_only) if table_id else []
    return next(iter(with_players(session, games)), None)


def load_table_at(session: GameSession, tablet_id: int) -> LiveTable | None:
    """Load the table at which this tablet plays, or with PROJECTOR the teams' table."""
    is_teams = tablet_id == PROJECTOR
    games = _game_of_teams(session.pk) if is_teams else _game_on_tablet(session.pk, tablet_id)
    return next(iter(with_players(session, games)), None)


def with_players(session: GameSession, games: list[Game]) -> list[LiveTable]:
    """Build a LiveTable for each game, leaving out any that is broken or unreadable."""
    if not games:
        return []
    ids = [game.table_id for game in games]
    table_range = session.pk, min(ids), max(ids)
    participants = _participants_with_tablets(*table_range)
    tablets = {student_id: tablet_id for student_id, tablet_id, _ in participants}
    with_tablets = {table_id for _, _, table_id in participants}
    players: dict[int, list[Player]] = defaultdict(list)
    for each in _current_sittings(*table_range, shared=True):
        tablet_id = PROJECTOR if each.kind == Kind.TEAM else tablets.get(each.student_id or 0)
        players[each.table_id].append(
            Player(
                each.seat, each.color, each.kind, each.student, tablet_id, each.pk, each.started_at
            )
        )
    return [
        LiveTable(
            session, game, position, tuple(players[game.table_id]), game.table_id in with_tablets
        )
        for game in games
        if not game.broken and (position := load_position(game, game.table.activity.rules))
    ]


def _games_in(session_id: int) -> QuerySet[Game]:
    games = Game.objects.filter(table__session=session_id).select_related("table")
    return games.order_by("table__number", "-pk")


@prepared.Query
def _latest_games(session_id: int) -> QuerySet[Game]:
    latest = Table.objects.filter(session=session_id).annotate(latest=Max("games"))
    return _games_in(session_id).filter(pk__in=latest.values("latest"))


@prepared.Query
def _latest_game(session_id: int, table_id: int) -> QuerySet[Game]:
    return _games_in(session_id).filter(table=table_id)[:1]


@prepared.Query
def _game_on_tablet(session_id: int, tablet_id: int) -> QuerySet[Game]:
    return _games_in(session_id).filter(table__participants__tablet=tablet_id)[:1]


@prepared.Query
def _game_of_teams(session_id: int) -> QuerySet[Game]:
    return _games_in(session_id).filter(table__sittings__kind=Kind.TEAM)[:1]


# A range of tables, and not a list, so that one query serves for one table and for all.
def _at_tables(session_id: int, first: int, last: int) -> Q:
    return Q(table__session=session_id, table__gte=first, table__lte=last)


@prepared.Query
def _participants_with_tablets(
    session_id: int, first: int, last: int
) -> QuerySet[Participant, Any]:
    """The (student, tablet, table) ids of the participants at these tables who have a tablet."""
    holding = Participant.objects.filter(_at_tables(session_id, first, last)).exclude(tablet=None)
    return holding.values_list("student", "tablet", "table")


@prepared.Query
def _current_sittings(session_id: int, first: int, last: int) -> QuerySet[Sitting]:
    seated = Sitting.objects.filter(_at_tables(session_id, first, last), left_at=None)
    return seated.select_related("student")
