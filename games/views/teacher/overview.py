"""The context of a teacher's live pages: the whole session, and what the page has open."""

from collections import Counter
from dataclasses import dataclass
from datetime import timedelta
from math import ceil
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.functional import cached_property

from classrooms.addresses import join_origins
from classrooms.models import Student
from games.access import JoinedTablet
from games.audience import students_due
from games.engine.protocol import MAX_SEATS
from games.models import GameSession, JoinRequest, Participant
from games.play.tables import LiveTable, Player
from games.realtime import presence
from games.realtime.reader import TableCache
from games.realtime.versions import Versions
from games.sessions import lifecycle
from games.views.params import int_param
from games.views.table_context import TableContext, table_context, unseated_player
from games.views.teacher.join_requests import Waiting, first_waiting

SHEETS = ("replace", "close", "tools", "student", "rename", "table", "end", "join")
JOIN_HELP_AFTER = timedelta(
    minutes=1
)  # for the first tablet, before the projector says what to try
Status = GameSession.Status


@dataclass(frozen=True)
class PageState:
    """What a teacher's page has open. It is in the query string, so a reload keeps it."""

    query: str  # as sent, so that the page can drop a screen rendered for an earlier state
    sheet: str
    student: int | None  # whose sheet
    other: int | None  # who that student really is, while the teacher is asked about their tablet
    table: int | None  # the one that is held in the spotlight, or whose sheet is open
    part: int | None  # the part of that table being taught from, such as a pod's ladder
    step: int
    address: int  # which of the laptop's addresses is offered

    @property
    def without_sheet(self) -> str:
        """The query string with no sheet open."""
        table = None if self.sheet == "table" else self.table
        kept = {"table": table, "address": self.address or None}
        return "&".join(f"{name}={value}" for name, value in kept.items() if value is not None)


def page_state_of(request: HttpRequest) -> PageState:
    query = request.GET
    return PageState(
        query=request.META.get("QUERY_STRING", ""),
        sheet=query.get("sheet", "") if query.get("sheet") in SHEETS else "",
        student=int_param(query, "student"),
        other=int_param(query, "other"),
        table=int_param(query, "table"),
        part=int_param(query, "part"),
        step=int_param(query, "step") or 0,
        address=int_param(query, "address") or 0,
    )


@dataclass(frozen=True)
class StudentRow:
    participant: Participant
    player: Player
    connected: bool
    seated: bool  # false while a computer player has their seat


@dataclass(frozen=True)
class TableRow:
    """A table, with or without a game yet."""

    number: int
    student_rows: list[StudentRow]
    table: TableContext | None

    @property
    def has_room(self) -> bool:
        if self.table:
            return any(player.is_computer for player in self.table.players)
        return len(self.student_rows) < MAX_SEATS


@dataclass
class SessionOverview:
    """A session's tables and students, for one rendering of the projector or the console."""

    session: GameSession
    page_state: PageState
    versions: Versions
    live_tables: list[LiveTable]

    @classmethod
    def of(cls, request: HttpRequest, session: GameSession) -> "SessionOverview":
        return cls(session, page_state_of(request), *TableCache.of(session.pk).read(session))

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
    def tables(self) -> list[TableContext]:
        return [table_context(live) for live in self.live_tables]

    @cached_property
    def enlarged(self) -> TableContext | None:
        return next((table for table in self.tables if table.number == self.page_state.table), None)

    @cached_property
    def controlled_tables(self) -> list[TableContext]:
        """The unfinished games that the controls act on: the enlarged one, or else all."""
        tables = [self.enlarged] if self.enlarged else self.tables
        return [table for table in tables if not table.is_over]

    @property
    def tables_to_move_on(self) -> list[TableContext]:
        """The tables that the main button acts on: those for which its one label is true.

        Tables that wait at a break come before those in play.
        """
        tables = self.controlled_tables
        first = min(tables, key=lambda table: not table.is_break, default=None)
        return [table for table in tables if first and table.go_on == first.go_on]

    @property
    def typical_table(self) -> TableContext | None:
        """A table that is doing what most of them are."""
        tables = self.controlled_tables
        prompts = Counter(table.class_prompt for table in tables)
        return max(tables, key=lambda table: prompts[table.class_prompt], default=None)

    @cached_property
    def led_table(self) -> TableContext | None:
        """The table that is furthest on, if the teacher moves the class on together."""
        led = [table for table in self.controlled_tables if table.phase.led]
        return max(led, key=lambda table: table.phase.round.played, default=None)

    @property
    def ready_count(self) -> int:
        """How many students have nothing to do now."""
        return sum(
            player.tablet_id is not None and player.seat not in table.phase.waiting
            for table in self.tables
            for player in table.players
        )

    @cached_property
    def student_rows(self) -> list[StudentRow]:
        participants = list(
            self.session.participants.select_related("student", "table").order_by("color")
        )
        tablet_ids = [
            participant.tablet_id for participant in participants if participant.tablet_id
        ]
        connected = presence.connected(JoinedTablet(self.session.pk, pk) for pk in tablet_ids)
        seated = {player.student: player for live in self.live_tables for player in live.players}
        return [
            StudentRow(
                participant,
                seated.get(participant.student) or unseated_player(participant),
                connected=participant.tablet_id in connected,
                seated=self.in_lobby or participant.student in seated,
            )
            for participant in participants
        ]

    @cached_property
    def table_rows(self) -> list[TableRow]:
        tables = {table.number: table for table in self.tables}
        student_rows: dict[int, list[StudentRow]] = {number: [] for number in tables}
        for student_row in self.student_rows:
            if table := student_row.participant.table:
                student_rows.setdefault(table.number, []).append(student_row)
        return [
            TableRow(number, student_rows[number], tables.get(number))
            for number in sorted(student_rows)
        ]

    @property
    def joined_count(self) -> int:
        return sum(
            student_row.participant.tablet_id is not None for student_row in self.student_rows
        )

    @property
    def waiting(self) -> Waiting | None:
        """The next student who waits to be let in, here or in the classroom's other sessions."""
        asked = JoinRequest.objects.filter(session__classroom=self.session.classroom_id)
        return first_waiting(asked) if asked.exists() else None

    @cached_property
    def selected_row(self) -> StudentRow | None:
        """The student whose sheet is open."""
        return self.row_of(self.page_state.student)

    def row_of(self, student_id: int | None) -> StudentRow | None:
        return next(
            (each for each in self.student_rows if each.participant.student_id == student_id), None
        )

    def is_on_a_tablet(self, student_id: int | None) -> bool:
        student_row = self.row_of(student_id)
        return student_row is not None and student_row.participant.tablet_id is not None

    @cached_property
    def other_session_in_use(self) -> GameSession | None:
        """The session that resuming or repeating this one would cut short."""
        others = lifecycle.sessions_replaced_by(self.session)
        in_use = lifecycle.titles_in_use(others)
        return others.filter(pk__in=in_use).first() if in_use else None

    @cached_property
    def sessions_beside(self) -> list[GameSession]:
        """The class's other open sessions, apart from Today."""
        return list(lifecycle.open_sessions(self.session.classroom).exclude(pk=self.session.pk))

    @cached_property
    def not_here_yet(self) -> list[Student]:
        """The students who are due and have not joined, while the session waits for anyone."""
        session = self.session
        if not (session.code and (self.in_lobby or session.gathering or session.is_self_paced)):
            return []
        joined = session.participants.all()
        here = joined.exclude(tablet=None) if session.gathering else joined
        return list(students_due(session).exclude(pk__in=here.values("student")))

    @property
    def class_list(self) -> QuerySet[Student]:
        return self.session.classroom.students.enrolled()

    @property
    def nobody_joined(self) -> bool:
        waited = timezone.now() - self.session.created_at
        return self.in_lobby and not self.student_rows and waited > JOIN_HELP_AFTER

    @property
    def minutes_left(self) -> int | None:
        if self.session.ends_at is None:
            return self.session.minutes if self.in_lobby else None
        return max(ceil((self.session.ends_at - timezone.now()) / timedelta(minutes=1)), 0)


def overview_context(
    request: HttpRequest, overview: SessionOverview, *, base: str
) -> dict[str, Any]:
    origins = join_origins(request) if overview.session.code else [""]
    return {
        "overview": overview,
        "page_state": overview.page_state,
        "session": overview.session,
        "activity": overview.session.activity,
        "muted": overview.session.muted,
        "base": base,
        "origins": origins,
        "origin": origins[overview.page_state.address % len(origins)],
    }
