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
    moved: int  # how many of them are in another classroom since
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
    moved: list[tuple[Student, Work]]  # they played here, and are in another classroom since
    without_tries: list[Student]
    was_elsewhere: bool  # held in another classroom, so only our students' own tries are shown


def list_sessions(classroom: Classroom, period: Period = ALL_TIME) -> list[SessionRow]:
    """The sessions that were held in this classroom, the newest first."""
    return _session_rows(classroom, period.of(attempts_made_in(classroom)))


def attempts_made_in(classroom: Classroom) -> QuerySet[Attempt]:
    """A classroom's record: with the students who have moved on, and nothing from before a move."""
    stayed = Q(student__in=classroom.students.order_by(), former_classroom=None)
    return Attempt.objects.filter(stayed | Q(former_classroom=classroom.pk))


def summarize_session(classroom: Classroom, number: int) -> SessionSummary | None:
    """None if this classroom has no try from it. A struck one can still be read."""
    attempts = attempts_made_in(classroom).filter(session_id=number)
    if was_elsewhere := not attempts.exists():
        attempts = Attempt.objects.filter(student__classroom=classroom, session_id=number)
    if not (sessions := _session_rows(classroom, attempts)):
        return None
    rows = [replace(row, session_struck=False) for row in rows_of(attempts)]
    by_student = _grouped((row.student_id, row) for row in rows)
    students = list(classroom.students.all())
    moved = Student.objects.filter(pk__in=by_student.keys() - {each.pk for each in students})
    expected = (
        [] if was_elsewhere else [each for each in students if _was_enrolled(each, sessions[0])]
    )
    return SessionSummary(
        session=sessions[0],
        whole=Work(rows),
        skills=_skills(Work(rows).counted, untaught_in(classroom)),
        words=list(_grouped((row.intended, row) for row in rows if row.task == DICTATION).items()),
        students=[(each, by_student[each.pk]) for each in students if each.pk in by_student],
        moved=[(each, by_student[each.pk]) for each in moved],
        without_tries=[each for each in expected if each.pk not in by_student],
        was_elsewhere=was_elsewhere,
    )


def _was_enrolled(student: Student, session: SessionRow) -> bool:
    """Whether the student was on the class list when the session began."""
    return (student.joined_at or session.began) <= session.began and (
        student.archived_at is None or student.archived_at > session.began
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


def _session_rows(classroom: Classroom, attempts: QuerySet[Attempt]) -> list[SessionRow]:
    is_ours = Q(student__classroom=classroom)  # only their tries can this classroom strike
    found = attempts.values("session_id").annotate(
        began=Min("made_at"),
        kind=Min("task"),  # building comes before the questions that go with it
        students=Count("student", distinct=True),
        tries=Count("pk"),
        moved=Count("student", distinct=True, filter=~is_ours),
        marked=Count("pk", filter=is_ours & Q(session_struck=True)),
    )
    return [
        SessionRow(
            number=each["session_id"],
            began=each["began"],
            title=TITLE_OF_TASK[each["kind"]],
            students=each["students"],
            moved=each["moved"],
            tries=each["tries"],
            is_struck=each["marked"] > 0,
        )
        for each in found.order_by("-began")
    ]
