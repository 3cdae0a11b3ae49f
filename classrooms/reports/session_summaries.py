"""A class's sessions, and what each one showed. They are read from the attempts, so at once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any

from django.db.models import Count, Max, Min, OuterRef, Q, QuerySet, Subquery
from django.utils import timezone
from msgspec.structs import replace

from classrooms.models import Attempt, Classroom, Student
from classrooms.reports.audiences import Audience, audiences_of
from classrooms.reports.judgments import untaught_in
from classrooms.reports.learner import Row, Strand
from classrooms.reports.learner.doubtful import is_doubtful
from classrooms.reports.learner.evidence import DICTATION, PASSED_OVER, RIGHT, WRONG, findings
from classrooms.reports.periods import ALL_TIME, Period
from classrooms.reports.rows import rows_of
from words.skills import SKILLS

TITLE_OF_TASK: dict[str, str] = {
    Attempt.Task.SPELLING: "Words made in Pea Pods",
    Attempt.Task.DICTATION: "Dictated words",
    Attempt.Task.BLEND_BUILDING: "Words built with cards",
    Attempt.Task.BLEND_QUESTION: "Blend question",
}
BONUS_WORDS = "Bonus words in a game"


@dataclass(frozen=True)
class SessionRow:
    number: int
    began: datetime
    kind: str
    audience: Audience
    students: int
    moved: int  # how many of them are in another classroom since
    tries: int
    is_struck: bool

    @property
    def title(self) -> str:
        return ", ".join(filter(None, (self.kind, self.audience.group_name)))


@dataclass(frozen=True)
class Work:
    """Some of a session's tries: everybody's, one child's, or those at one dictated word."""

    rows: Sequence[Row]

    @property
    def counted(self) -> list[Row]:
        return [row for row in self.rows if not (row.left_out or row.follow_up)]

    @property
    def follow_ups(self) -> list[Row]:
        """Return the answers to a child's own words of a check, which are in no score."""
        return [row for row in self.rows if row.follow_up and not row.left_out]

    @property
    def right(self) -> int:
        return sum(row.outcome == RIGHT for row in self.counted)

    @property
    def unanswered(self) -> list[str]:
        """Return the dictated words that were left blank, or half written."""
        asked = (
            row
            for row in self.rows
            if row.task == DICTATION and row.first_try and not row.follow_up
        )
        return [r.intended for r in asked if not (r.finished or r.struck or r.outcome == RIGHT)]

    @property
    def asked(self) -> int:
        return len(self.counted) + len(self.unanswered)

    @property
    def is_doubtful(self) -> bool:
        """Say whether one child's answers look random, and the teacher has not counted them."""
        answers = [row for row in (*self.counted, *self.follow_ups) if row.task == DICTATION]
        return is_doubtful(answers) and not any(row.vouched for row in self.rows)

    @property
    def misspellings(self) -> list[tuple[str, int]]:
        return Counter(row.written for row in self.counted if row.outcome == WRONG).most_common()

    @property
    def missed_chances(self) -> list[str]:
        return sorted({row.written for row in self.counted if row.outcome == PASSED_OVER})


@dataclass
class SkillScore:
    """The whole class's tries at one skill."""

    title: str
    strand: Strand
    right: int = 0
    misses: Counter[tuple[str, str]] = field(default_factory=Counter)  # written and meant

    @property
    def tries(self) -> int:
        return self.right + self.misses.total()

    @property
    def commonest_misses(self) -> list[tuple[dict[str, str], int]]:
        commonest = self.misses.most_common(4)
        return [({"written": written, "meant": meant}, n) for (written, meant), n in commonest]


@dataclass(frozen=True)
class SessionSummary:
    session: SessionRow
    whole: Work
    skills: list[SkillScore]  # the most often missed first
    words: list[tuple[str, Work]]  # as dictated
    students: list[tuple[Student, Work]]
    moved: list[tuple[Student, Work]]  # they played here, and are in another classroom since
    without_tries: list[Student]
    was_elsewhere: bool  # held in another classroom, so only our students' own tries are shown


def list_sessions(classroom: Classroom, period: Period = ALL_TIME) -> list[SessionRow]:
    """The sessions that were held in this classroom, the newest first."""
    return _session_rows(classroom, period.of(attempts_made_in(classroom)))


def latest_fortnight(classroom: Classroom, until: Period) -> tuple[Period, date | None]:
    """Return the last two weeks with attempts, and the latest day with one before those."""
    if (last := _last_day(classroom, until)) is None:
        return until, None
    first = last - timedelta(days=13)
    return Period(first, last), _last_day(classroom, Period(last=first - timedelta(days=1)))


def _last_day(classroom: Classroom, period: Period) -> date | None:
    # One look at the index for each student, where a plain Max would read the whole year.
    theirs = Attempt.objects.filter(student=OuterRef("pk"), former_classroom=None)
    latest = Subquery(period.of(theirs).order_by("-made_at").values("made_at")[:1])
    moved_on = period.of(Attempt.objects.filter(former_classroom=classroom.pk))
    times = (
        classroom.students.aggregate(at=Max(latest))["at"],
        moved_on.aggregate(at=Max("made_at"))["at"],
    )
    return max((timezone.localdate(each) for each in times if each), default=None)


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
    rows = [row for work in by_student.values() if not work.is_doubtful for row in work.rows]
    for_all = [row for row in rows if not (row.follow_up or row.bonus)]
    students = list(classroom.students.all())
    moved = Student.objects.filter(pk__in=by_student.keys() - {each.pk for each in students})
    expected = (
        [] if was_elsewhere else [each for each in students if _was_expected(each, sessions[0])]
    )
    return SessionSummary(
        session=sessions[0],
        whole=Work(rows),
        skills=_skills([row for row in rows if not row.left_out], untaught_in(classroom)),
        words=list(_grouped((r.intended, r) for r in for_all if r.task == DICTATION).items()),
        students=[(each, by_student[each.pk]) for each in students if each.pk in by_student],
        moved=[(each, by_student[each.pk]) for each in moved],
        without_tries=[each for each in expected if each.pk not in by_student],
        was_elsewhere=was_elsewhere,
    )


def _was_expected(student: Student, session: SessionRow) -> bool:
    """Whether the session was for the student, who was on the class list when it began."""
    if not session.audience.includes(student.pk):
        return False
    return (student.joined_at or session.began) <= session.began and (
        student.archived_at is None or student.archived_at > session.began
    )


def _grouped(keyed: Iterable[tuple[Any, Row]]) -> dict[Any, Work]:
    groups: dict[Any, list[Row]] = {}
    for key, row in keyed:
        groups.setdefault(key, []).append(row)
    return {key: Work(rows) for key, rows in groups.items()}


def _skills(counted: Sequence[Row], untaught: frozenset[str]) -> list[SkillScore]:
    scores: dict[tuple[str, Strand], SkillScore] = {}
    for row in counted:
        for found in findings(row):
            if found.code in SKILLS and found.code not in untaught:
                key = SKILLS[found.code].title, row.strand
                score = scores.get(key) or scores.setdefault(key, SkillScore(*key))
                if found.right:
                    score.right += 1
                else:
                    meant = row.written if row.outcome == PASSED_OVER else row.meant
                    score.misses[row.written, meant] += 1
    return sorted(scores.values(), key=lambda each: -(each.misses.total() ** 2) / each.tries)


def _session_rows(classroom: Classroom, attempts: QuerySet[Attempt]) -> list[SessionRow]:
    is_ours = Q(student__classroom=classroom)  # only their tries can this classroom strike
    found = attempts.values("session_id").annotate(
        began=Min("made_at"),
        kind=Min(
            "task", filter=Q(bonus=False)
        ),  # building comes before the questions that go with it
        students=Count("student", distinct=True),
        placed=Count("pk", filter=Q(placement=True)),
        tries=Count("pk"),
        moved=Count("student", distinct=True, filter=~is_ours),
        marked=Count("pk", filter=is_ours & Q(session_struck=True)),
    )
    rows = list(found.order_by("-began"))
    audiences = audiences_of(classroom, [each["session_id"] for each in rows])
    return [
        SessionRow(
            number=each["session_id"],
            began=each["began"],
            audience=audiences[each["session_id"]],
            kind="Placement" if each["placed"] else TITLE_OF_TASK.get(each["kind"], BONUS_WORDS),
            students=each["students"],
            moved=each["moved"],
            tries=each["tries"],
            is_struck=each["marked"] > 0,
        )
        for each in rows
    ]
