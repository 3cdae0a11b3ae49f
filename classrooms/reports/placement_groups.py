"""The three to five groups that a placement suggests. They rest on its answers alone."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from classrooms.models import Attempt, Classroom, Group, Student
from classrooms.reports.judgments import judgments_for
from classrooms.reports.learner import Learner, Reason, judge, measure
from classrooms.reports.learner.steps import STEPS, Step
from classrooms.reports.learner.stored import Score
from classrooms.reports.rows import rows_of

FEWEST_GROUPS = 3
SMALLEST_TO_SPLIT = 4
_PAST_ALL = max(step.rank or 0 for step in STEPS.values()) + 1


@dataclass(frozen=True)
class Placed:
    student: Student
    learner: Learner
    score: Score

    @property
    def step(self) -> Step | None:
        """Return where they start in the order of learning; None if they are past all of it."""
        start = self.learner.start
        return start.step if start and start.step.rank is not None else None

    @property
    def rank(self) -> int:
        return (self.step.rank or 0) if self.step else _PAST_ALL

    @property
    def is_unsure(self) -> bool:
        """Say whether they ran out of words before any step was missed."""
        return self.learner.reason is Reason.NEXT

    @property
    def start(self) -> str:
        return self.step.title if self.step else "Harder words"


@dataclass(frozen=True)
class SuggestedGroup:
    name: str
    members: list[Placed]  # the earliest start first

    @property
    def starts(self) -> list[str]:
        return list(dict.fromkeys(each.start for each in self.members))

    @property
    def is_mixed(self) -> bool:
        return len(self.starts) > 1


@dataclass(frozen=True)
class Suggestion:
    groups: list[SuggestedGroup]
    unplaced: list[Placed]  # their answers look random, or show no level


def suggest_groups(classroom: Classroom, session_id: int) -> Suggestion:
    rows = rows_of(Attempt.objects.filter(student__classroom=classroom, session_id=session_id))
    taken = []
    for student in classroom.students.enrolled().prefetch_related(
        "overrules", "classroom__untaught"
    ):
        own = [row for row in rows if row.student_id == student.pk and not row.session_struck]
        if any(row.written for row in own):
            measured = measure(own, as_of=own[-1].day)
            learner = judge(measured.overview, judgments_for(student))
            taken.append(Placed(student, learner, measured.checks[0]))
    parts = divide([each for each in taken if each.learner.level is not None])
    return Suggestion(
        [SuggestedGroup(*named) for named in zip(Group.NAMES, parts, strict=False)],
        [each for each in taken if each.learner.level is None],
    )


def divide(placed: Sequence[Placed]) -> list[list[Placed]]:
    """Group children by where they start, into three to five groups if there are enough of them.

    Of too many groups, the closest and smallest neighbors join. Of too few, the largest is halved
    by words right.
    """
    ordered = sorted(placed, key=lambda each: (each.rank, each.score.right))
    parts = [list(same) for _, same in groupby(ordered, key=lambda each: each.rank)]

    def cost_of_joining(at: int) -> int:
        first, second = parts[at : at + 2]
        return (second[-1].rank - first[0].rank) ** 2 * (len(first) + len(second))

    while len(parts) > len(Group.NAMES):
        at = min(range(len(parts) - 1), key=cost_of_joining)
        parts[at : at + 2] = [parts[at] + parts[at + 1]]
    while 0 < len(parts) < FEWEST_GROUPS and max(map(len, parts)) >= SMALLEST_TO_SPLIT:
        at = parts.index(largest := max(parts, key=len))
        half = len(largest) // 2
        parts[at : at + 1] = [largest[:half], largest[half:]]
    return parts
