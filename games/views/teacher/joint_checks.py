"""The checks that "Check every group" opens. Each is a session, and they share one projector."""

from dataclasses import dataclass

from django.http import HttpRequest
from django.utils.functional import cached_property

from games.audience import students_due, unfinished
from games.models import GameSession, Participant
from games.views.teacher.overview import SessionOverview, StudentRow


@dataclass
class JointChecks:
    """The checks that were opened at once, including those that have ended since."""

    sessions: list[GameSession]

    @classmethod
    def of(cls, session: GameSession) -> "JointChecks":
        """Find those opened with a session. One that was saved for another day goes on alone."""
        is_saved = session.status == GameSession.Status.SUSPENDED or session.taken_out_at
        if not session.starts_on_joining or is_saved:
            return cls([])
        together = session.classroom.sessions.filter(
            starts_on_joining=True, created_at=session.created_at, taken_out_at=None
        )
        return cls(list(together.order_by("pk")))

    @cached_property
    def still_open(self) -> list[GameSession]:
        return [each for each in self.sessions if each.status in GameSession.OPEN]

    @property
    def group_names(self) -> list[str]:
        return sorted(each.group_name for each in self.sessions)

    @property
    def in_play(self) -> bool:
        return any(each.status == GameSession.Status.PLAYING for each in self.still_open)

    @property
    def paused(self) -> bool:
        return any(each.paused for each in self.still_open)

    def arrivals(self, request: HttpRequest) -> list[StudentRow]:
        """Return all who have joined, by name, so that the order shows nobody's group."""
        overviews = (SessionOverview.of(request, each) for each in self.sessions)
        rows = (row for overview in overviews for row in overview.student_rows)
        return sorted(rows, key=lambda row: row.player.name.casefold())

    @property
    def finished_count(self) -> int:
        joined = Participant.objects.filter(session__in=self.sessions)
        return joined.count() - unfinished(joined).count()

    @property
    def still_to_join(self) -> int:
        return sum(
            students_due(each).exclude(pk__in=each.participants.values("student")).count()
            for each in self.still_open
        )
