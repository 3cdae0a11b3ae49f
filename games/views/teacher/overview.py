"""What a teacher's live page has open. It is in the address, so a reload keeps it."""

from dataclasses import dataclass
from datetime import timedelta
from math import ceil

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.functional import cached_property

from classrooms import prepared
from classrooms.models import Student
from games.access import JoinedTablet
from games.engine.protocol import MAX_SEATS
from games.models import Arrival, GameSession
from games.play.tables import LiveTable, Player, load_tables
from games.realtime import presence
from games.sessions import lifecycle
from games.views.fields import number_in
from games.views.student.screen import player_in_lobby
from games.views.table_context import Scene, scene_of

SHEETS = ("tools", "student", "rename", "end", "join")
PATIENCE = timedelta(minutes=1)  # for the first tablet, before the projector says what to try
Status = GameSession.Status


@dataclass(frozen=True)
class Focus:
    query: str  # as sent, so that the page can drop a screen drawn for an earlier focus
    sheet: str
    student: int | None  # whose sheet
    table: int | None  # the enlarged one
    part: int | None  # the part of that table being taught from, such as a pod's ladder
    step: int
    address: int  # which of the laptop's addresses is offered

    @property
    def beneath(self) -> str:
        """The query without the sheet."""
        kept = {"table": self.table, "address": self.address or None}
        return "&".join(f"{name}={value}" for name, value in kept.items() if value is not None)


def focus_of(request: HttpRequest) -> Focus:
    query = request.GET
    return Focus(
        query=request.META.get("QUERY_STRING", ""),
        sheet=query.get("sheet", "") if query.get("sheet") in SHEETS else "",
        student=number_in(query, "student"),
        table=number_in(query, "table"),
        part=number_in(query, "part"),
        step=number_in(query, "step") or 0,
        address=number_in(query, "address") or 0,
    )


@dataclass(frozen=True)
class Guest:
    arrival: Arrival
    player: Player
    connected: bool
    seated: bool  # false while a computer player has their seat


@dataclass(frozen=True)
class Group:
    """A table, with or without a game yet."""

    number: int
    guests: list[Guest]
    scene: Scene | None

    @property
    def has_room(self) -> bool:
        if self.scene:
            return any(player.is_computer for player in self.scene.players)
        return len(self.guests) < MAX_SEATS


@dataclass
class Room:
    session: GameSession
    focus: Focus

    @property
    def in_lobby(self) -> bool:
        return self.session.status == Status.LOBBY

    @property
    def in_play(self) -> bool:
        return self.session.status == Status.PLAYING

    @property
    def has_teams(self) -> bool:
        return self.session.mode == GameSession.Mode.TEAMS

    @cached_property
    def tables(self) -> list[LiveTable]:
        return load_tables(self.session, to_draw=True)

    @cached_property
    def scenes(self) -> list[Scene]:
        return [scene_of(live) for live in self.tables]

    @cached_property
    def enlarged(self) -> Scene | None:
        return next((scene for scene in self.scenes if scene.number == self.focus.table), None)

    @cached_property
    def in_reach(self) -> list[Scene]:
        """The unfinished games that the controls act on."""
        scenes = [self.enlarged] if self.enlarged else self.scenes
        return [scene for scene in scenes if not scene.is_over]

    @property
    def at_break(self) -> list[Scene]:
        return [scene for scene in self.in_reach if scene.is_break]

    @property
    def at_play(self) -> list[Scene]:
        return [scene for scene in self.in_reach if not scene.is_break]

    @cached_property
    def led(self) -> Scene | None:
        """Where the class is, if the teacher moves it on together."""
        led = [scene for scene in self.in_reach if scene.phase.led]
        return max(led, key=lambda scene: scene.phase.round.played, default=None)

    @property
    def ready(self) -> int:
        """How many students have nothing to do now."""
        return sum(
            player.device is not None and player.seat not in scene.phase.waiting
            for scene in self.scenes
            for player in scene.players
        )

    @cached_property
    def guests(self) -> list[Guest]:
        arrivals = list(self.session.arrivals.select_related("student", "table").order_by("color"))
        tablet_ids = [arrival.tablet_id for arrival in arrivals if arrival.tablet_id]
        connected = presence.connected(JoinedTablet(self.session.pk, pk) for pk in tablet_ids)
        seated = {player.student: player for live in self.tables for player in live.players}
        return [
            Guest(
                arrival,
                seated.get(arrival.student) or player_in_lobby(arrival),
                connected=arrival.tablet_id in connected,
                seated=self.in_lobby or arrival.student in seated,
            )
            for arrival in arrivals
        ]

    @cached_property
    def groups(self) -> list[Group]:
        scenes = {scene.number: scene for scene in self.scenes}
        guests: dict[int, list[Guest]] = {number: [] for number in scenes}
        for guest in self.guests:
            if table := guest.arrival.table:
                guests.setdefault(table.number, []).append(guest)
        return [Group(number, guests[number], scenes.get(number)) for number in sorted(guests)]

    @property
    def arrived(self) -> int:
        return sum(guest.arrival.tablet_id is not None for guest in self.guests)

    @property
    def claims(self) -> list[Guest]:
        if not _claims_in(self.session.pk):
            return []  # as nearly always, and then the projector needs no guests
        return [guest for guest in self.guests if guest.arrival.claimed_by_id]

    @cached_property
    def chosen(self) -> Guest | None:
        wanted = self.focus.student
        return next((guest for guest in self.guests if guest.arrival.student_id == wanted), None)

    @property
    def another_is_open(self) -> bool:
        return lifecycle.open_sessions(self.session.classroom).exclude(pk=self.session.pk).exists()

    @property
    def class_list(self) -> QuerySet[Student]:
        return self.session.classroom.students.enrolled()

    @property
    def nobody_came(self) -> bool:
        waited = timezone.now() - self.session.created_at
        return self.in_lobby and not self.guests and waited > PATIENCE

    @property
    def minutes_left(self) -> int | None:
        if self.session.ends_at is None:
            return self.session.minutes if self.in_lobby else None
        return max(ceil((self.session.ends_at - timezone.now()) / timedelta(minutes=1)), 0)


@prepared.Query
def _claims_in(session_id: int) -> QuerySet[Arrival]:
    return Arrival.objects.filter(session=session_id).exclude(claimed_by=None)
