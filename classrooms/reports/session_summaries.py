"""A class's sessions, and what each one showed. They are read from the attempts, so at once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db.models import Count, Min, Q, QuerySet
from msgspec.structs import replace

from classrooms.models import Attempt, Classroom, Student
from classrooms.reports.evidence import DICTATION, PASSED_OVER, RIGHT, WRONG, Row, rows_of
from classrooms.reports.judgments import untaught_in
from classrooms.reports.periods import ALL_TIME, Period
from classrooms.reports.standings import Standing, standings_of
from classrooms.reports.statuses import Strand

TITLE_OF_TASK: dict[str, str] = {
    Attempt.Task.SPELLING: "Own words",
    Attempt.Task.DICTATION: "Dictated words",
    Attempt.Task.BLEND_BUILDING: "Building with blends",
    Attempt.Task.BLEND_QUESTION: "Blend question",
}


@dataclass(frozen=True)
class SessionRow:
    number: int
    began: datetime
    title: str
    students: int
    tries: int
    is_struck: bool


@dataclass(frozen=True)
class Work:
    """Some of a session's tries: everybody's, one child's, or those at one dictated word."""

    rows: Sequence[Row]

    @property
    def counted(self) -> list[Row]:
        return [row for row in self.rows if not row.left_out]

    @property
    def right(self) -> int:
        return sum(row.outcome == RIGHT for row in self.counted)

    @property
    def misspellings(self) -> list[tuple[str, int]]:
        return Counter(row.written for row in self.counted if row.outcome == WRONG).most_common()

    @property
    def missed_chances(self) -> list[str]:
        return sorted({row.written for row in self.counted if row.outcome == PASSED_OVER})


@dataclass(frozen=True)
class SessionSummary:
    session: SessionRow
    whole: Work
    skills: list[Standing]  # the class's tries together, the most often missed first
    words: list[tuple[str, Work]]  # as dictated
    students: list[tuple[Student, Work]]
    without_tries: list[Student]


def list_sessions(classroom: Classroom, period: Period = ALL_TIME) -> list[SessionRow]:
    """The newest first."""
    return _session_rows(period.of(Attempt.objects.filter(student__classroom=classroom)))


def summarize_session(classroom: Classroom, number: int) -> SessionSummary | None:
    """None if nobody in this classroom tried anything in it. A struck one can still be read."""
    attempts = Attempt.objects.filter(student__classroom=classroom, session_id=number)
    if not (sessions := _session_rows(attempts)):
        return None
    rows = [replace(row, session_struck=False) for row in rows_of(attempts)]
    by_student = _grouped((row.student_id, row) for row in rows)
    students = list(classroom.students.all())
    return SessionSummary(
        session=sessions[0],
        whole=Work(rows),
        skills=_skills(Work(rows).counted, untaught_in(classroom)),
        words=list(_grouped((row.intended, row) for row in rows if row.task == DICTATION).items()),
        students=[(each, by_student[each.pk]) for each in students if each.pk in by_student],
        without_tries=[
            each for each in students if each.pk not in by_student and not each.archived_at
        ],
    )


def _grouped(keyed: Iterable[tuple[Any, Row]]) -> dict[Any, Work]:
    groups: dict[Any, list[Row]] = {}
    for key, row in keyed:
        groups.setdefault(key, []).append(row)
    return {key: Work(rows) for key, rows in groups.items()}


def _skills(counted: Sequence[Row], untaught: set[str]) -> list[Standing]:
    standings = (
        standing
        for strand in Strand
        for standing in standings_of((row for row in counted if row.strand is strand), strand)
        if standing.code not in untaught
    )
    return sorted(standings, key=lambda each: -((each.tries - each.right) ** 2) / each.tries)


def _session_rows(attempts: QuerySet[Attempt]) -> list[SessionRow]:
    found = attempts.values("session_id").annotate(
        began=Min("made_at"),
        kind=Min("task"),  # building comes before the questions that go with it
        students=Count("student", distinct=True),
        tries=Count("pk"),
        marked=Count("pk", filter=Q(session_struck=True)),
    )
    return [
        SessionRow(
            number=each["session_id"],
            began=each["began"],
            title=TITLE_OF_TASK[each["kind"]],
            students=each["students"],
            tries=each["tries"],
            is_struck=each["marked"] > 0,
        )
        for each in found.order_by("-began")
    ]
