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
from games.models import GameSession, Participant
from games.play.tables import LiveTable, Player, load_tables
from games.realtime import presence
from games.sessions import lifecycle
from games.views.fields import number_in
from games.views.student.screen import player_in_lobby
from games.views.table_context import TableContext, table_context

SHEETS = ("tools", "student", "rename", "end", "join")
PATIENCE = timedelta(minutes=1)  # for the first tablet, before the projector says what to try
Status = GameSession.Status


@dataclass(frozen=True)
class PageState:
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


def page_state_of(request: HttpRequest) -> PageState:
    query = request.GET
    return PageState(
        query=request.META.get("QUERY_STRING", ""),
        sheet=query.get("sheet", "") if query.get("sheet") in SHEETS else "",
        student=number_in(query, "student"),
        table=number_in(query, "table"),
        part=number_in(query, "part"),
        step=number_in(query, "step") or 0,
        address=number_in(query, "address") or 0,
    )


@dataclass(frozen=True)
class ParticipantRow:
    participant: Participant
    player: Player
    connected: bool
    seated: bool  # false while a computer player has their seat


@dataclass(frozen=True)
class TableRow:
    """A table, with or without a game yet."""

    number: int
    student_rows: list[ParticipantRow]
    table: TableContext | None

    @property
    def has_room(self) -> bool:
        if self.table:
            return any(player.is_computer for player in self.table.players)
        return len(self.student_rows) < MAX_SEATS


@dataclass
class SessionOverview:
    session: GameSession
    page_state: PageState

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
    def live_tables(self) -> list[LiveTable]:
        return load_tables(self.session, read_only=True)

    @cached_property
    def tables(self) -> list[TableContext]:
        return [table_context(live) for live in self.live_tables]

    @cached_property
    def enlarged(self) -> TableContext | None:
        return next((table for table in self.tables if table.number == self.page_state.table), None)

    @cached_property
    def in_reach(self) -> list[TableContext]:
        """The unfinished games that the controls act on."""
        tables = [self.enlarged] if self.enlarged else self.tables
        return [table for table in tables if not table.is_over]

    @property
    def at_break(self) -> list[TableContext]:
        return [table for table in self.in_reach if table.is_break]

    @property
    def at_play(self) -> list[TableContext]:
        return [table for table in self.in_reach if not table.is_break]

    @cached_property
    def led(self) -> TableContext | None:
        """Where the class is, if the teacher moves it on together."""
        led = [table for table in self.in_reach if table.phase.led]
        return max(led, key=lambda table: table.phase.round.played, default=None)

    @property
    def ready(self) -> int:
        """How many students have nothing to do now."""
        return sum(
            player.tablet_id is not None and player.seat not in table.phase.waiting
            for table in self.tables
            for player in table.players
        )

    @cached_property
    def student_rows(self) -> list[ParticipantRow]:
        participants = list(
            self.session.participants.select_related("student", "table").order_by("color")
        )
        tablet_ids = [
            participant.tablet_id for participant in participants if participant.tablet_id
        ]
        connected = presence.connected(JoinedTablet(self.session.pk, pk) for pk in tablet_ids)
        seated = {player.student: player for live in self.live_tables for player in live.players}
        return [
            ParticipantRow(
                participant,
                seated.get(participant.student) or player_in_lobby(participant),
                connected=participant.tablet_id in connected,
                seated=self.in_lobby or participant.student in seated,
            )
            for participant in participants
        ]

    @cached_property
    def table_rows(self) -> list[TableRow]:
        tables = {table.number: table for table in self.tables}
        student_rows: dict[int, list[ParticipantRow]] = {number: [] for number in tables}
        for student_row in self.student_rows:
            if table := student_row.participant.table:
                student_rows.setdefault(table.number, []).append(student_row)
        return [
            TableRow(number, student_rows[number], tables.get(number))
            for number in sorted(student_rows)
        ]

    @property
    def arrived(self) -> int:
        return sum(
            student_row.participant.tablet_id is not None for student_row in self.student_rows
        )

    @property
    def claims(self) -> list[ParticipantRow]:
        if not _claims_in(self.session.pk):
            return []  # as nearly always, and then the projector needs no guests
        return [
            student_row
            for student_row in self.student_rows
            if student_row.participant.claimed_by_id
        ]

    @cached_property
    def chosen(self) -> ParticipantRow | None:
        wanted = self.page_state.student
        return next(
            (
                student_row
                for student_row in self.student_rows
                if student_row.participant.student_id == wanted
            ),
            None,
        )

    @property
    def another_is_open(self) -> bool:
        return lifecycle.open_sessions(self.session.classroom).exclude(pk=self.session.pk).exists()

    @property
    def class_list(self) -> QuerySet[Student]:
        return self.session.classroom.students.enrolled()

    @property
    def nobody_came(self) -> bool:
        waited = timezone.now() - self.session.created_at
        return self.in_lobby and not self.student_rows and waited > PATIENCE

    @property
    def minutes_left(self) -> int | None:
        if self.session.ends_at is None:
            return self.session.minutes if self.in_lobby else None
        return max(ceil((self.session.ends_at - timezone.now()) / timedelta(minutes=1)), 0)


@prepared.Query
def _claims_in(session_id: int) -> QuerySet[Participant]:
    return Participant.objects.filter(session=session_id).exclude(claimed_by=None)
