"""LiveTable: a table's current game, together with its players. games.play.loading reads one."""

from dataclasses import dataclass
from datetime import datetime

from django.utils.functional import cached_property

from classrooms.models import Student
from classrooms.word_lists.rulings import lexicon_for
from games.engine.activity import AnyActivity
from games.engine.protocol import (
    AnyRules,
    AnyState,
    Phase,
)
from games.models import Game, GameSession, Sitting, Table
from games.play.snapshots import Position
from games.realtime.versions import Versions
from words.lexicon import Lexicon, standard_lexicon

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
    has_rulings: bool = True  # False if the classroom is known to use the standard lexicon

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
    def lexicon(self) -> Lexicon:
        """The classroom's lexicon, with the teacher's rulings."""
        return lexicon_for(self.session.classroom_id) if self.has_rulings else standard_lexicon()

    @property
    def versions(self) -> Versions:
        return Versions(self.session.version, {self.table.pk: self.table.version})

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
