"""The teacher's grid of Today: a row for each student, and a cell for each day of one week."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import StrEnum

from django.db.models import Prefetch

from classrooms.models import Attempt, Classroom, Group, Student, Week
from classrooms.reports.learner import Row
from classrooms.reports.learner.doubtful import is_doubtful
from classrooms.reports.rows import rows_of
from classrooms.weeks.this_week import ThisWeek
from games.engine.practice import Support
from games.planning.today.progress import Work, by_step, start_of, work_of

SCHOOL_DAYS = 5


class Help(StrEnum):
    """What a word was spelled with. Only the first kind is evidence of spelling."""

    NONE = "unaided"
    LOOK = "after a look"
    BOXES = "with boxes"
    FIRST_SOUND = "first sound only"


@dataclass(frozen=True)
class Spelling:
    """A student's first tries on one day with one kind of help."""

    help: Help
    tries: list[Row]

    @property
    def right(self) -> int:
        return sum(each.outcome == Attempt.Outcome.RIGHT for each in self.tries)


@dataclass(frozen=True)
class Cell:
    steps: list[Work]
    extra_games: int
    spellings: list[Spelling]
    is_absent: bool

    @property
    def looks_random(self) -> bool:
        """Whether the words that were spelled from the whole alphabet are not real tries."""
        tries = [row for each in self.spellings if each.help is Help.NONE for row in each.tries]
        return bool(tries) and not any(row.vouched for row in tries) and is_doubtful(tries)

    @property
    def is_mostly_missed(self) -> bool:
        """Whether over half were missed even with boxes, as happens by guessing too."""
        helped = [each for each in self.spellings if each.help is not Help.NONE]
        tried = sum(len(each.tries) for each in helped)
        return tried > 2 and 2 * sum(each.right for each in helped) < tried


@dataclass(frozen=True)
class GroupGrid:
    group: Group
    title: str  # of its lesson or list in that week
    rows: list[tuple[Student, list[Cell]]]


@dataclass(frozen=True)
class Grid:
    days: list[date]
    groups: list[GroupGrid]


def grid_for(classroom: Classroom, monday: date) -> Grid:
    """Return a week's grid, by the present groups. A weekend day shows only if it was used."""
    week = [monday + timedelta(days=number) for number in range(7)]
    students = list(classroom.students.enrolled())
    work: dict[tuple[int, date], list[Work]] = defaultdict(list)
    for each in work_of([student.pk for student in students], week[0], week[-1]):
        work[each.student_id, each.day].append(each)
    used = {day for _, day in work}
    days = week[:SCHOOL_DAYS] + [day for day in week[SCHOOL_DAYS:] if day in used]
    tries = _first_tries(students, monday)

    def cell(student: Student, day: date) -> Cell:
        own = work.get((student.pk, day), [])
        by_help = tries[student.pk, day]
        return Cell(
            steps=list(by_step(own).values()),
            extra_games=sum(each.step is None for each in own),
            spellings=[Spelling(kind, by_help[kind]) for kind in Help if kind in by_help],
            is_absent=day in student.absences and not own,
        )

    had = Week.objects.filter(started_on__lte=days[-1]).select_related("word_list")
    groups = list(classroom.groups.prefetch_related(Prefetch("weeks", had)))
    grids = [
        GroupGrid(
            group,
            ThisWeek(group, list(group.weeks.all())).title,
            [
                (student, [cell(student, day) for day in days])
                for student in students
                if (student.group_id or groups[0].pk) == group.pk
            ],
        )
        for group in groups
    ]
    return Grid(days, [each for each in grids if each.rows])


def _first_tries(
    students: Sequence[Student], monday: date
) -> dict[tuple[int, date], dict[Help, list[Row]]]:
    """Return the first tries of a week's spelling steps, by student and day, then by help."""
    attempts = Attempt.objects.filter(
        student__in=students,
        made_at__gte=start_of(monday),
        made_at__lt=start_of(monday + timedelta(weeks=1)),
        task=Attempt.Task.DICTATION,
        practice=True,
        bonus=False,
        first_try=True,
        finished=True,
        struck=False,
        session_struck=False,
    )
    supports = dict(attempts.filter(support__gt=0).values_list("pk", "support"))
    tries: dict[tuple[int, date], dict[Help, list[Row]]] = defaultdict(dict)
    for row in rows_of(attempts):
        kind = _help_with(row, supports.get(row.pk, Support.NONE))
        tries[row.student_id, row.day].setdefault(kind, []).append(row)
    return tries


def _help_with(row: Row, support: int) -> Help:
    if support == Support.NONE:
        return Help.LOOK if row.aided else Help.NONE
    return Help.FIRST_SOUND if support == Support.FIRST_SOUND else Help.BOXES
